#include "core/Format.h"

#include "core/Tr.h"

#include <QLocale>

#include <cmath>

namespace faultline {

QString formatPercent(std::optional<double> fraction)
{
    return fraction ? Tr::tr("%1%").arg(*fraction * 100, 0, 'f', 1) : QString("–");
}

QString formatDuration(double seconds)
{
    if (seconds < 1)
        return Tr::tr("%1 ms").arg(seconds * 1000, 0, 'f', seconds > 0 && seconds < 0.01 ? 1 : 0);
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds, 0, 'f', 1);
    const qint64 roundedSeconds = std::llround(seconds);
    if (roundedSeconds < 3600 && roundedSeconds % 60 == 0)
        return Tr::tr("%1 min").arg(roundedSeconds / 60);
    if (roundedSeconds < 3600)
        return Tr::tr("%1 min %2 s").arg(roundedSeconds / 60).arg(roundedSeconds % 60);
    return Tr::tr("%1 h %2 min").arg(roundedSeconds / 3600).arg(roundedSeconds % 3600 / 60);
}

QString formatByteCount(qint64 byteCount)
{
    return QLocale().formattedDataSize(byteCount, 1, QLocale::DataSizeSIFormat);
}

} // namespace faultline
