#include "core/board/Chains.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/jobs/Engine.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/files/FileMenu.h"
#include "ui/shell/session/Session.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

#include <iostream>

namespace {

using namespace liberty;

int refuse(const QString &reason)
{
    std::cerr << "liberty-lab: " << reason.toStdString() << '\n';
    return 2;
}

/// Throws InputError.
ui::Origin readStart(const QString &argument, const QString &encoding)
{
    ui::Origin origin = record::namesFile(argument.toStdString())
                            ? ui::Opener::read(argument, {encoding.toStdString()})
                            : ui::Origin{std::make_shared<record::GameFile>(record::readText(argument.toStdString()))};
    if (!origin.file->rules) { // Not those of whatever page was last on show.
        requireLiberties(origin.file->lastPosition());
        auto file = std::make_shared<record::GameFile>(*origin.file);
        file->rules = Ruleset::NoGo;
        origin.file = file;
    }
    return origin;
}

void installTranslator(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(qApp);
    if (translator->load(QLocale(), name, "_", folder))
        QApplication::installTranslator(translator);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName("liberty-lab");
    QApplication::setApplicationVersion(LIBERTY_VERSION);
    installTranslator("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installTranslator("liberty", ":/i18n");

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Explore the mathematics of Go-like games."));
    parser.addPositionalArgument(
        "BOARD", QApplication::translate("main", "A NoGo position, such as 3x4 or '.X..|.O..', or a file."), "[BOARD]");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption themeOption("theme", QApplication::translate("main", "system, light or dark."), "name",
                                         "system");
    parser.addOption(themeOption);
    const QCommandLineOption encodingOption(
        "encoding", QApplication::translate("main", "The encoding of the file, such as GB18030."), "name");
    parser.addOption(encodingOption);
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(application);
    const qsizetype theme = QStringList{"system", "light", "dark"}.indexOf(parser.value(themeOption).toLower());
    if (theme < 0)
        return refuse(QApplication::translate("main", "The theme is one of system, light and dark."));
    if (parser.positionalArguments().size() > 1)
        return refuse(QApplication::translate("main", "Give one board, in quotes if it has spaces or bars."));

    std::optional<ui::Origin> start;
    try {
        for (const QString &board : parser.positionalArguments())
            if (const auto interrupted = attempt([&] { start = readStart(board, parser.value(encodingOption)); }))
                return refuse(ui::translated(interrupted->message()));
    } catch (const InputError &error) {
        return refuse(ui::translated(error.message()));
    }

    ui::applyTheme(static_cast<ui::Theme>(theme));
    ui::Engine engine;
    ui::MainWindow window(engine);
    const ui::Session session(window, engine);
    if (start)
        window.files().opener().show(*start);
    window.show();
    return QApplication::exec();
}
