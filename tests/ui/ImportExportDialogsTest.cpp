#include "Driver.h"
#include "support/ToolFixture.h"

#include "core/Files.h"

#include <QtWidgets>

using namespace faultline;
using namespace faultline::testing;

namespace {

void importViaDialog(Driver &driver, const QString &action, const QString &path)
{
    driver.triggerAction(action, [&](QWidget *dialog) {
        dialog->findChild<QLineEdit *>("path")->setText(path);
        qobject_cast<QDialog *>(dialog)->accept();
    });
}

// `choices` are the texts to choose in the dialog's boxes.
QString exportViaDialog(Driver &driver, const QString &action, const QStringList &choices)
{
    const TestDirectory directory;
    QTimer dialogTimer;
    QObject::connect(&dialogTimer, &QTimer::timeout, [&] {
        if (auto *fileDialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
            fileDialog->findChild<QLineEdit *>("fileNameEdit")->setText(directory.getPath("out.x"));
            static_cast<QDialog *>(fileDialog)->accept();
        }
    });
    dialogTimer.start(20);
    driver.triggerAction(action, [&](QWidget *dialog) {
        for (QComboBox *comboBox : dialog->findChildren<QComboBox *>()) {
            for (const QString &choice : choices)
                comboBox->setCurrentText(choice);
        }
        qobject_cast<QDialog *>(dialog)->accept();
    });
    return readText(directory.getPath("out.x"));
}

} // namespace

class ImportExportDialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void importsReportsAndExportsResults()
    {
        const TestDirectory directory;
        copyToolFixture("native", directory);
        copyToolFixture("recorded", directory, "ci/");
        directory.replaceText("ci/gtest.xml", "Skips", "Gone");
        Driver driver;
        driver.openProject(directory);
        importViaDialog(driver, "importCoverage", "ci/totals.coverage");
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "only the totals");
        importViaDialog(driver, "importCoverage", "ci/lcov");
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "4 tests, 6 line");
        importViaDialog(driver, "importResults", "ci/gtest.xml");
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "3 passed, 1 failed, 2 skipped");
        VERIFY_CONTAINS(driver.getLabelText("windowBanner"), "as new:\n  Calc.Gone");

        QCOMPARE(
            exportViaDialog(driver, "exportTests",
                            {"The fewest tests with the same coverage", "A filter for GoogleTest"}),
            "--gtest_filter=Both/Sign.IsUnit/0:Calc.Twice\n");
        VERIFY_CONTAINS(exportViaDialog(driver, "exportTests", {}), "Calc.Wrong\n");
        VERIFY_CONTAINS(exportViaDialog(driver, "exportCoverage", {}),
                        "TN:Calc_Wrong\nSF:calc.cc\nDA:8,1\nDA:10,1\n");
        QCOMPARE(loadProject(directory.getPath()).suite.size(), 6U);
    }
};

FAULTLINE_TEST(ImportExportDialogsTest);

#include "ImportExportDialogsTest.moc"
