#pragma once

#include "ui/pages/nopass/Ending.h"

#include <QWidget>

class QAbstractItemView;
class QLabel;
class QTabWidget;

namespace liberty::ui {

class Badge;
class CandidatesTable;
class DifferenceList;
class LedgerTable;

/// Who wins, and the sum that says so, beside the scores of ordinary Go. Where no count applies, the best moves.
class LedgerPanel : public QWidget {
    Q_OBJECT
public:
    explicit LedgerPanel(const Ending &ending);

    void refresh(bool revealsBestMoves);
    /// With a scale, the text is that much larger, and only the figures are shown.
    void setProjector(std::optional<qreal> scale);
    QList<QAbstractItemView *> tables() const;
    QLabel *totalLabel() const { return m_total; }

signals:
    /// The points of the line under the pointer or the keyboard, or none.
    void pointed(const liberty::Points &points);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void buildLayout();
    void refreshVerdict();
    void refreshTotal();
    QString note() const;
    QString doubtsText() const;
    QString scoresText() const;
    QString territoryLessTaxText() const;
    bool isClearByTheCount() const;

    const Ending &m_ending;
    QLabel *m_headline;
    Badge *m_badge;
    QLabel *m_note;
    QTabWidget *m_tabs;
    LedgerTable *m_lines;
    DifferenceList *m_differences;
    QLabel *m_total;
    QLabel *m_sum;
    QLabel *m_scores;
    Badge *m_countBadge;
    QWidget *m_counted;
    CandidatesTable *m_candidates;
    bool m_revealsBestMoves = true;
};

} // namespace liberty::ui
