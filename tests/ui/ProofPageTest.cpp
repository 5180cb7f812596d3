#include "tests/app/Command.h"
#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/games/nogo/NoGoRules.h"

#include <QAbstractButton>
#include <QProcess>
#include <QTemporaryDir>

using namespace liberty;

namespace {

class ProofDriver : public test::Driver {
public:
    bool says(const QString &label, const QString &words) const
    {
        return QTest::qWaitFor([&] { return text(label).contains(words); }, test::patience);
    }

    void openText(const QByteArray &bytes)
    {
        QFile file(m_folder.filePath("written"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        file.close();
        window().opener().open(file.fileName());
    }

private:
    QTemporaryDir m_folder;
};

} // namespace

class ProofPageTest : public QObject {
    Q_OBJECT
private slots:
    void theExampleHoldsAndWinsAWholeGame()
    {
        ProofDriver app;
        app.openPage("Proof");
        QVERIFY(app.says("verdict", "The proof holds."));
        QCOMPARE(app.text("claim"), "Claim: Black loses moving first");
        QVERIFY(!app.find<QAbstractButton>("takeBack").isEnabled());
        for (int stones = 1; app.text("turn").contains("You play Black"); ++stones) {
            const Game game(noGoRules(), app.view().position());
            app.click(game.nameOf(game.legalMoves(Colour::Black).front()));
            QVERIFY(app.says("ground", "White plays"));
            QCOMPARE(app.board().count('O'), stones);
        }
        QCOMPARE(app.text("turn"), "You have no move left, so the proof wins.");
        app.press("startOver");
        QCOMPARE(app.board(), "....|....|....");
    }

    void theProgramStartsWithAProof()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("3x3.proof");
        QCOMPARE(test::runLiberty({"solve", "3x3", "--proof", path}).status, 0);
        QProcess window;
        window.start(LIBERTY_LAB, {path});
        QVERIFY2(!window.waitForFinished(1000), window.readAllStandardError().constData());
        window.kill();
        QVERIFY(window.waitForFinished(test::patience));
    }

    void aFileOpensWithItsFirstMoveAndMovesCanBeTakenBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("3x3.proof");
        QCOMPARE(test::runLiberty({"solve", "3x3", "--first", "white", "--proof", path}).status, 0);
        ProofDriver app;
        app.window().opener().open(path);
        QCOMPARE(app.tabs(), (QStringList{"NoGo 1×5", "Proof"}));
        QVERIFY(app.says("verdict", "The proof holds."));
        QCOMPARE(app.text("claim"), "Claim: White wins moving first");
        const QString start = app.board();
        QCOMPARE(start.count('O'), 1);

        const Board board(3, 3);
        const auto nameOfFirst = [&](QChar cell) {
            return board.nameOf({static_cast<int>(app.board().remove('|').indexOf(cell))});
        };
        app.click(nameOfFirst('O'));
        QVERIFY(!app.notice().isEmpty());
        QCOMPARE(app.board(), start);
        app.click(nameOfFirst('.'));
        QVERIFY(app.says("ground", "White plays"));
        app.key(Qt::Key_Backspace);
        QCOMPARE(app.board(), start);
    }

    void aFalseProofIsNamedAndCanBeBeaten()
    {
        ProofDriver app;
        app.openText(
            "\xEF\xBB\xBF\r\nliberty-proof 1\ngame nogo\nboard ..\nfirst black\nresult loss\nmove -\nending 2\nend 0");
        QVERIFY(app.says("verdict", "The proof does not hold. Nothing shows"));
        app.click("A1");
        QVERIFY(app.says("turn", "You have beaten the proof"));

        app.openText("liberty-proof 2\n");
        QVERIFY(app.says("verdict", "version 2"));
        QCOMPARE(app.text("turn"), "");
    }
};

const liberty::test::Suite<ProofPageTest> proofPageSuite("proof_page_test");

#include "ProofPageTest.moc"
