#include "support/Testing.h"

#include "session/Application.h"

int main(int argc, char **argv)
{
    const faultline::ui::Application application(argc, argv);
    return faultline::testing::runRegisteredTests(QApplication::arguments());
}
