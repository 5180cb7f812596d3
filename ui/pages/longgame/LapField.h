#pragma once

#include <QWidget>

class QLineEdit;

namespace liberty::ui {

class Playhead;

/// Shows the lap of a game of laps, and goes to one that is typed. In other games it is hidden.
class LapField : public QWidget {
    Q_OBJECT
public:
    explicit LapField(Playhead &playhead);

signals:
    void entered();
    void refused(const QString &reason);

private:
    void followMove();
    void enter();

    Playhead &m_playhead;
    QLineEdit *m_field;
};

} // namespace liberty::ui
