#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/games/Registry.h"
#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "tests/app/Command.h"
#include "ui/common/Widgets.h"

#include <random>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

/// A few legal moves on a small board, from a random start with either player to move.
QString randomRecord(const Rules &rules, std::mt19937 &random)
{
    const Board board(rules.asShort() || rules.faultIn(Position(Board(1, 3))) ? 2 : 1, rules.asShort() ? 4 : 3);
    Position start(board);
    do {
        for (const Point point : board.points())
            start.set(point, random() % 4 == 0 || rules.entry() == Rules::Entry::Step
                                 ? stoneOf(bothColours[random() % 2])
                                 : Cell::Empty);
    } while (rules.faultIn(start));
    Game game(rules, start, bothColours[random() % 2]);
    record::GameFile file{record::Record(start, game.toMove()), &rules};
    for (auto left = random() % (rules.asShort() ? 3 : 6); left > 0 && !game.winner(); --left) {
        const Moves legal = game.legalMoves(game.toMove());
        const Move move = legal[random() % legal.size()];
        file.current =
            file.record.add(file.current, {move, rules.effectOf(game.position(), move), opponent(move.colour)});
        game.play(move);
    }
    return QString::fromStdString(toSgf(file));
}

/// By the words of the headline.
QString resultOnShow(const Driver &app)
{
    const QString headline = app.text("headline");
    const bool isOfMover =
        headline.startsWith("Whoever") || headline.startsWith(app.view().toMove() == Colour::Black ? "Black" : "White");
    return isOfMover && !headline.contains("loses") ? "win" : "loss";
}

} // namespace

/// The window and the command say the same of a file.
class AgreementTest : public QObject {
    Q_OBJECT
private slots:
    void theyAgreeOnTheWinnerAndOnIllegalMoves()
    {
        QStringList records{"(;SZ[2:1]RU[No-pass];B[aa];W[ba])", "(;SZ[3:1]RU[Col])", "(;SZ[3:1]RU[NoGo]AB[ba]PL[W])",
                            "(;SZ[4:1]RU[NoGo];B[ba];W[])",
                            "(;SZ[2]RU[No-pass];B[aa];W[bb];B[ba];W[ab];B[aa];W[ba];B[aa])"};
        std::mt19937 random(7);
        for (const Rules *rules : playableGames())
            for (int round = 0; round < (rules->asShort() ? 3 : 8); ++round)
                records.append(randomRecord(*rules, random));

        const QDir home = test::useFreshHome();
        QStringList paths;
        for (const QString &text : std::as_const(records)) {
            paths.append(home.filePath(QString("%1.sgf").arg(paths.size())));
            record::writeFile(paths.back().toStdString(), text.toStdString());
        }
        const test::CommandRun run = test::runLiberty(QStringList{"solve", "--json"} + paths);
        QCOMPARE(run.status, 0);

        Driver app;
        QSet<QString> results;
        for (int index = 0; index < paths.size(); ++index) {
            app.window().opener().open(paths[index]);
            QTRY_COMPARE_WITH_TIMEOUT(app.find<ui::Badge>("verdictBadge").kind(), ui::Badge::Kind::Exact, patience);
            const QJsonObject json = run.json(index);
            QVERIFY2(resultOnShow(app) == json["result"].toString(), qPrintable(records[index]));
            const QJsonValue foul = json["illegal_move"];
            QCOMPARE(app.text("foul").isEmpty(), !foul.isObject());
            QVERIFY(app.text("foul").endsWith(foul["reason"].toString()));
            results.insert(resultOnShow(app));
            app.key(Qt::Key_W, Qt::ControlModifier);
        }
        QCOMPARE(results.size(), 2);
    }
};

const liberty::test::Suite<AgreementTest> agreementSuite("agreement_test");

#include "AgreementTest.moc"
