#pragma once

#include "core/proof/Proof.h"
#include "ui/board/MoveNumbers.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"

namespace liberty::ui {

class JobStatus;

/// Checks a proof, and lets the user play the losing side against it.
class ProofPage : public Page {
    Q_OBJECT
public:
    explicit ProofPage(Session &session);

    /// By the file's first word.
    static bool opens(const QString &path);
    static QString fileFilter() { return tr("Proofs (*.proof)"); }

    void openFile(const QString &path) override;
    QString title() const override { return tr("Proof"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

private:
    using SharedProof = std::shared_ptr<const proof::Proof>;
    /// What has become of reading or checking. With neither a proof nor a flaw, the proof holds.
    struct Finding {
        SharedProof proof;
        std::optional<Message> flaw;
    };

    void buildPanel();
    void askForFile();
    void load(const QString &name, std::function<std::string(const Work &)> text);
    void takeProof(const Finding &finding);
    void check();
    void takeVerdict(const Finding &finding);
    void restart();
    void play(Point point);
    void takeReply(const std::optional<proof::Proof::Reply> &reply);
    void takeBack();
    void refresh();
    bool isUsersTurn() const;
    QString turnText() const;

    SharedProof m_proof;
    std::optional<Game> m_game;
    std::vector<MoveNumbers::Turn> m_turns;
    std::optional<MoveNumbers> m_numbers;
    bool m_hasNoReply = false;

    BoardView *m_view;
    QWidget *m_panel;
    JobStatus *m_status;
    QLabel *m_name;
    QLabel *m_claim;
    QLabel *m_verdict;
    QLabel *m_turn;
    QLabel *m_ground;
    QAction *m_open;
    QAction *m_takeBack;
    QAction *m_restart;
    Job<Finding> m_reading;
    Job<Finding> m_checking;
    Job<std::optional<proof::Proof::Reply>> m_replying;
    std::function<void()> m_readAgain;
};

} // namespace liberty::ui
