#pragma once

#include <QScrollArea>

class QLabel;

namespace liberty::ui {

class Playhead;

/// Tells the current moment in words: the last move, why the position is new, the counters, and how it differs from
/// the pinned moment.
class StoryPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit StoryPanel(const Playhead &playhead);

    /// The last move and the caption in one paragraph, for an audience.
    QString summary() const;

private:
    void refresh();
    QString lastMoveText() const;
    QString captionText() const;
    QString comparisonText() const;
    QString spellingText() const;

    const Playhead &m_playhead;
    QLabel *m_lastMove;
    QLabel *m_counts;
    QLabel *m_stage;
    QLabel *m_caption;
    QLabel *m_spelled;
    QLabel *m_why;
    QLabel *m_comparison;
};

} // namespace liberty::ui
