#include "app/window/termination.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"
#include "ui/worker/controller.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QStyleHints>
#include <QTimer>

#include <cstdio>
#include <cstdlib>

using namespace carom::ui;

namespace {

constexpr int badUsage = 2;

void describe(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "A desktop lab for collisions. For runs without a window, see carom-cli.");
    parser.addOption({{"h", "help"}, "Show this help."});
    parser.addOption({{"v", "version"}, "Show the version."});
    parser.addPositionalArgument("SCENE", "A scene file, or the name of a preset.", "[SCENE]");
}

/// Exits if help or the version is asked for. Neither needs a display.
void answerQuestions(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    describe(parser);
    // An unknown option may yet be one of the window system's, such as -platform.
    parser.parse(QCoreApplication::arguments());
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);
    answerQuestions(argc, argv);

    const QApplication application(argc, argv);
    QCommandLineParser parser;
    describe(parser);
    const bool parsed = parser.parse(QCoreApplication::arguments());
    if (!parsed || parser.positionalArguments().size() > 1) {
        const QString cause = parsed ? "Give at most one scene." : parser.errorText();
#ifdef Q_OS_WIN // where a window's program has no console
        QMessageBox::warning(nullptr, "Carom", cause);
#else
        std::fprintf(stderr, "carom: %s See carom --help.\n", qPrintable(cause));
#endif
        return badUsage;
    }
    QGuiApplication::setDesktopFileName("carom");
    applyLanguage(chosenLanguage());
    applyTheme(chosenTheme());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &application,
                     [] { applyTheme(chosenTheme()); });
#endif

    Document document(firstScene());
    Controller controller(document);
    MainWindow window(controller);
    tidyUpOnTermination(window, controller);
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.offerRecovery();
        if (!parser.positionalArguments().isEmpty())
            window.open(parser.positionalArguments().first());
    });
    return QApplication::exec();
}
