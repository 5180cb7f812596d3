#pragma once

#include "core/calc/Comparison.h"
#include "ui/documents/SheetDocument.h"
#include "ui/pages/Page.h"
#include "ui/pages/sheets/SumPlay.h"

class QComboBox;

namespace liberty::ui {

class BoardCard;
class JobStatus;
class VerdictPanel;

/// Boards of any games next to each other: their values, their sum and difference, and a game on all of them.
class SideBySidePage : public Page {
    Q_OBJECT

public:
    static constexpr calc::Sheet::Kind sheetKind = calc::Sheet::Kind::Comparison;

    SideBySidePage(Session &session, SheetDocument &document);

    static calc::Sheet sample();

    QString title() const override { return tr("Side by side"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Row;

    void makeActions();
    void makeCards(Row *row);
    QWidget *makeTools();
    void fillAddMenu(QMenu &menu);

    std::vector<Game> savedBoards() const;
    std::vector<Game> shownBoards() const;
    std::optional<calc::BoardPair> pair() const;

    void setBoard(std::size_t index, const Game &game);
    void startPlay(bool isDifference);
    void followDocument();
    void refresh();
    void analyse(std::optional<Seconds> timeLimit);
    void showComparison(const calc::Comparison &comparison);

    SheetDocument &m_document;
    SumPlay m_play;
    QStringList m_titlesInPlay;
    bool m_isAnalysisDue = false;

    QList<BoardCard *> m_cards;
    QWidget *m_tools = nullptr;
    QWidget *m_playTools;
    QWidget *m_pairBox;
    QComboBox *m_first;
    QComboBox *m_second;
    QComboBox *m_role;
    QLabel *m_story;
    VerdictPanel *m_verdict;
    JobStatus *m_status;
    QAction *m_add = nullptr;
    QAction *m_playSum = nullptr;
    QAction *m_playDifference = nullptr;
    QAction *m_takeBack = nullptr;
    QAction *m_endPlay = nullptr;
    Job<calc::Comparison> m_analysis;
};

} // namespace liberty::ui
