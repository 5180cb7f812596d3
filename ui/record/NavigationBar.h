#pragma once

#include "ui/board/Reel.h"
#include "ui/record/Document.h"

#include <QAction>
#include <QTimer>
#include <QWidget>

class QSpinBox;

namespace liberty::ui {

class GameTreeView;

/// The buttons and keys that move through a document's game, with its tree beside them.
class NavigationBar : public QWidget, public ReelSource {
    Q_OBJECT
public:
    /// The keys work whenever `owner` is on show.
    NavigationBar(QWidget *owner, Document &document);

    const QList<QAction *> &menuActions() const { return m_menuActions; }
    GameTreeView &tree() { return *m_tree; }
    bool hasReel() const override { return m_playback->isEnabled(); }
    Reel reel() const override;

signals:
    /// The user has finished with the field for the move number.
    void typingFinished();

private:
    void step(int moves);
    void setPlaying(bool isPlaying);
    void refresh();

    Document &m_document;
    QList<QAction *> m_backward;
    QList<QAction *> m_forward;
    QAction *m_playback;
    QAction *m_previousVariation;
    QAction *m_nextVariation;
    QList<QAction *> m_menuActions;
    QSpinBox *m_moveNumber;
    GameTreeView *m_tree;
    QTimer m_playTimer;
};

} // namespace liberty::ui
