#include "support/Testing.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return faultline::testing::runRegisteredTests(QCoreApplication::arguments());
}
