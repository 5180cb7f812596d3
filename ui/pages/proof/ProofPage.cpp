#include "ui/pages/proof/ProofPage.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/proof/Prover.h"
#include "ui/board/BoardView.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/jobs/JobStatus.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QTextStream>

namespace liberty::ui {
namespace {

/// Small enough to be proved and checked as the page opens.
std::string sampleProof(const Work &work)
{
    std::string text;
    proof::prove(Game(noGoRules(), Position(Board(3, 4))), work, {}, [&](std::string_view line) { text += line; });
    return text;
}

QString groundText(proof::LostPositions::Ground ground)
{
    using enum proof::LostPositions::Ground;
    switch (ground) {
    case Claim: return ProofPage::tr("A line of the proof answers each move that you have now.");
    case Count: return ProofPage::tr("A count settles it: the proof is sure of as many moves as you can have.");
    case Ending:
    case None: break;
    }
    return ProofPage::tr("The rest needs no lines: the checker's own search finds that you lose.");
}

} // namespace

ProofPage::ProofPage(Session &session)
    : m_view(new BoardView),
      m_panel(new QWidget),
      m_status(new JobStatus(this)),
      m_name(makeLabel("proofName")),
      m_claim(makeLabel("claim", 1.5, QFont::Bold)),
      m_verdict(makeLabel("verdict")),
      m_turn(makeLabel("turn", 1.15, QFont::Bold)),
      m_ground(makeLabel("ground")),
      m_open(makeAction(this, tr("Open a &proof…"), {}, [this] { askForFile(); })),
      m_takeBack(makeAction(this, tr("&Take back my move"), Qt::Key_Backspace, [this] { takeBack(); })),
      m_restart(makeAction(this, tr("Start &over"), Qt::Key_Home, [this] { restart(); })),
      m_reading(session, std::bind_front(&ProofPage::takeProof, this)),
      m_checking(session, std::bind_front(&ProofPage::takeVerdict, this)),
      m_replying(session, std::bind_front(&ProofPage::takeReply, this))
{
    m_view->setObjectName("board");
    auto *left = new QWidget;
    auto *leftLayout = new QVBoxLayout(left);
    leftLayout->addWidget(m_view, 1);
    leftLayout->addWidget(m_status);
    buildPanel();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_parts.splitter = makeSplitter(left, m_panel);
    m_parts.board = m_view;
    layout->addWidget(m_parts.splitter);
    setFocusProxy(m_view);

    m_status->watch(m_reading, tr("Reading the proof"));
    m_status->watch(m_replying, tr("Finding the reply"), JobStatus::Unit::Positions);
    m_status->watch(m_checking, tr("Checking the proof"), JobStatus::Unit::Positions);
    for (AnyJob *job : {&m_reading, &m_checking})
        connect(job, &AnyJob::failed, this, [this](const QString &reason) {
            m_verdict->setText(tr("The proof is not checked. %1").arg(reason));
            m_status->setIdleText({}, true);
        });
    connect(m_status, &JobStatus::continueRequested, this, [this] { m_proof ? check() : m_readAgain(); });
    connect(&m_replying, &AnyJob::failed, this, [this](const QString &reason) {
        takeBack();
        m_view->setNotice(Notice{reason});
    });
    connect(m_view, &BoardView::pressed, this, &ProofPage::play);
    load(tr("An example, proved just now. For your own, run: liberty solve BOARD --proof FILE"), sampleProof);
}

void ProofPage::buildPanel()
{
    m_open->setObjectName("openProof");
    m_takeBack->setObjectName("takeBack");
    m_restart->setObjectName("startOver");
    explain(m_open, tr("Opens and checks a file from liberty solve --proof."));
    explain(m_takeBack, tr("Takes back your last move, and the reply to it."));
    explain(m_restart, tr("Goes back to your first turn."));
    m_name->setForegroundRole(QPalette::PlaceholderText);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeFramedButton(m_takeBack));
    buttons->addWidget(makeFramedButton(m_restart));
    auto *layout = new QVBoxLayout(m_panel);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(10);
    for (QLabel *label : {m_claim, m_name, m_verdict})
        layout->addWidget(label);
    layout->addSpacing(14);
    layout->addWidget(m_turn);
    layout->addWidget(m_ground);
    layout->addStretch();
    layout->addLayout(buttons);
    layout->addWidget(makeFramedButton(m_open));
}

QString ProofPage::help() const
{
    return tr("<h2>Proofs</h2>"
              "<p>A proof is a winning strategy for a NoGo position, written by <code>liberty solve BOARD --proof "
              "FILE</code>. This page checks each of its lines, without the solver.</p>"
              "<p>Meanwhile you can try to beat it. You have the side that is said to lose: click a point, and the "
              "proof replies.</p>");
}

QList<QAction *> ProofPage::actionsFor(Menu menu) const
{
    if (menu == Menu::File)
        return {m_open};
    return menu == Menu::Go ? QList{m_takeBack, m_restart, m_status->stopAction()} : QList<QAction *>();
}

void ProofPage::setProjector(bool isOn)
{
    m_name->setVisible(!isOn); // The audience needs the rest of the panel.
}

void ProofPage::askForFile()
{
    auto *dialog = new QFileDialog(this, tr("Open a proof"), {}, fileFilter() + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &ProofPage::openFile);
    dialog->open();
}

bool ProofPage::opens(const QString &path)
{
    constexpr qint64 bytesAtTop = 64;
    QFile file(path);
    // Looking into a pipe would use it up.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           QTextStream(file.read(bytesAtTop)).readAll().trimmed().startsWith(toQString(proof::formatName));
}

void ProofPage::openFile(const QString &path)
{
    load(QFileInfo(path).fileName(), [file = QFile::encodeName(path).toStdString()](const Work &work) {
        return proof::Proof::textOf(file, work.budget);
    });
}

void ProofPage::load(const QString &name, std::function<std::string(const Work &)> text)
{
    m_name->setText(name);
    m_readAgain = [this, text = std::move(text)] {
        m_checking.cancel();
        m_proof.reset();
        m_claim->setText(title());
        m_verdict->setText(tr("Reading the proof"));
        m_status->setIdleText({});
        restart();
        m_reading.start([text](const Work &work, const auto &) -> Finding {
            try {
                return {.proof = std::make_shared<const proof::Proof>(text(work), work.budget)};
            } catch (const InputError &error) {
                return {.flaw = error.message()};
            }
        });
    };
    m_readAgain();
}

void ProofPage::takeProof(const Finding &finding)
{
    if (finding.flaw)
        return takeVerdict(finding);
    m_proof = finding.proof;
    const QString first = translated(playerName(m_proof->first()));
    m_claim->setText(
        (m_proof->statement().opening ? tr("Claim: %1 wins moving first") : tr("Claim: %1 loses moving first"))
            .arg(first));
    check();
    restart();
}

void ProofPage::check()
{
    m_verdict->setText(tr("It is being checked. You can play meanwhile."));
    m_status->setIdleText({});
    m_checking.start([checked = m_proof](const Work &work, const auto &) -> Finding {
        try {
            checked->check(work.budget);
            return {};
        } catch (const InputError &error) {
            return {.flaw = error.message()};
        }
    });
}

void ProofPage::takeVerdict(const Finding &finding)
{
    m_verdict->setText(finding.flaw ? tr("The proof does not hold. %1").arg(translated(*finding.flaw))
                                    : tr("The proof holds. Positions checked: %L1").arg(m_proof->claimCount()));
}

void ProofPage::restart()
{
    m_replying.cancel();
    m_game.reset();
    m_turns.clear();
    m_hasNoReply = false;
    m_ground->clear();
    if (m_proof) {
        m_game.emplace(noGoRules(), m_proof->position(), m_proof->first());
        if (const std::optional<int> opening = m_proof->statement().opening) {
            const Move move{m_proof->first(), Point{*opening}};
            m_hasNoReply = !m_game->isLegal(move);
            if (!m_hasNoReply) {
                m_game->play(move);
                m_turns.emplace_back(move.stone());
            }
        }
    }
    refresh();
}

bool ProofPage::isUsersTurn() const
{
    return m_game && m_game->toMove() != m_proof->winner();
}

void ProofPage::play(Point point)
{
    if (!isUsersTurn())
        return;
    const Move move{m_game->toMove(), point};
    if (const std::optional<Refusal> refusal = m_game->refusal(move))
        return m_view->setNotice(Notice{translated(refusal->explanation), point, refusal->stones});
    m_game->play(move);
    m_turns.emplace_back(move.stone());
    m_ground->clear();
    refresh();
    m_replying.start([strategy = m_proof, position = m_game->position()](const Work &work, const auto &) {
        return strategy->replyIn(position, work.budget);
    });
}

void ProofPage::takeReply(const std::optional<proof::Proof::Reply> &reply)
{
    m_hasNoReply = !reply;
    if (reply) {
        const Move move{m_game->toMove(), reply->point};
        const QString played = translated(m_game->describe(move));
        m_game->play(move);
        m_turns.emplace_back(move.stone());
        m_ground->setText(m_game->winner() ? played : played + ' ' + groundText(reply->ground));
    }
    refresh();
}

void ProofPage::takeBack()
{
    m_replying.cancel();
    do {
        m_game->undo();
        m_turns.pop_back();
    } while (!isUsersTurn());
    m_hasNoReply = false;
    m_ground->clear();
    refresh();
}

QString ProofPage::turnText() const
{
    if (!m_game)
        return {};
    if (m_hasNoReply)
        return tr("You have beaten the proof: it has no winning move here.");
    if (!isUsersTurn())
        return tr("The proof is to move.");
    if (m_game->winner())
        return tr("You have no move left, so the proof wins.");
    return tr("You play %1. Try to beat it.").arg(translated(playerName(m_game->toMove())));
}

void ProofPage::refresh()
{
    const Position position = m_game ? m_game->position() : Position(Board(3, 4));
    m_numbers.emplace(position, m_turns, 1);
    m_view->setOverlays({&*m_numbers});
    m_view->setPosition(position, m_game ? m_game->toMove() : Colour::Black);
    m_view->setGhost(isUsersTurn() && !m_game->winner() ? std::optional(m_game->toMove()) : std::nullopt);
    m_turn->setText(turnText());
    const bool hasPlayed = m_proof && m_turns.size() > (m_proof->statement().opening ? 1 : 0);
    m_takeBack->setEnabled(hasPlayed);
    m_restart->setEnabled(hasPlayed);
}

} // namespace liberty::ui
