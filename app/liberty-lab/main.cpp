#include "core/analysis/Session.h"
#include "core/portable/Process.h"
#include "ui/common/Text.h"
#include "ui/shell/Language.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/PreferencesDialog.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

#include <iostream>

namespace {

using namespace liberty;

int refuse(const QString &reason)
{
    std::cerr << "liberty-lab: " << reason.toStdString() << '\n';
    return 2;
}

/// Throws InputError.
ui::Snapshot readStart(const QString &argument, const QString &encoding)
{
    ui::Snapshot start = record::namesFile(argument.toStdString(), {allGames()})
                             ? ui::Snapshot::readFile(argument, encoding)
                             : ui::Snapshot::readText(argument);
    ui::giveRules(start, nullptr);
    return start;
}

bool asksOnlyForText(std::string_view argument)
{
    return argument == "-h" || argument == "--help" || argument == "--help-all" || argument == "-v" ||
           argument == "--version";
}

int run()
{
    const ui::Preferences preferences = ui::Preferences::load();
    ui::applyLanguage(preferences.language);

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Explore the mathematics of Go-like games."));
    parser.addPositionalArgument(
        "BOARD", QApplication::translate("main", "A NoGo position, such as 3x4 or '.X..|.O..', or a file."), "[BOARD]");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption encodingOption(
        "encoding", QApplication::translate("main", "The encoding of the file, such as GB18030."), "name");
    const QCommandLineOption themeOption("theme", QApplication::translate("main", "system, light or dark."), "name");
    const QCommandLineOption languageOption(
        "language", QApplication::translate("main", "en, or the machine-made zh_CN or ja."), "code");
    parser.addOptions({themeOption, languageOption, encodingOption});
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(*qApp);
    if (parser.isSet(languageOption)) {
        if (!ui::isLanguage(parser.value(languageOption)))
            return refuse(QApplication::translate("main", "The language is one of en, zh_CN and ja."));
        ui::applyLanguage(parser.value(languageOption));
    }
    const std::optional theme =
        parser.isSet(themeOption) ? ui::themeNamed(parser.value(themeOption)) : preferences.theme;
    if (!theme)
        return refuse(QApplication::translate("main", "The theme is one of system, light and dark."));
    if (parser.positionalArguments().size() > 1)
        return refuse(QApplication::translate("main", "Give one board, in quotes if it has spaces or bars."));

    const QString argument = parser.positionalArguments().value(0);
    const bool isForStudy = ui::studyFor(argument) != nullptr;
    std::optional<ui::Snapshot> start;
    if (!parser.positionalArguments().isEmpty() && !isForStudy)
        if (const auto failure = ui::failureOf([&] { start = readStart(argument, parser.value(encodingOption)); }))
            return refuse(*failure);

    ui::applyTheme(*theme);
    ui::setNotation(preferences.notation);
    Session session(preferences.memoryCap(), preferences.threadLimit());
    ui::MainWindow window(session);
    window.resume();
    if (start)
        window.opener().show(*start);
    if (isForStudy)
        window.opener().open(argument);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    ignoreWriteSignals();
    if (std::any_of(argv + 1, argv + argc, asksOnlyForText)) // That needs no display.
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("liberty-lab");
    QApplication::setApplicationVersion(LIBERTY_VERSION);
    QApplication::setDesktopFileName("liberty-lab");
    const int status = run();
    if (status != ui::PreferencesDialog::restartCode)
        return status;
    return QProcess::startDetached(QApplication::applicationFilePath(), {}) ? EXIT_SUCCESS : EXIT_FAILURE;
}
