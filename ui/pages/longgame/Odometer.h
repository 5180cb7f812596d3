#pragma once

#include "core/longgame/Anatomy.h"

#include <QVariantAnimation>
#include <QWidget>

namespace liberty::ui {

class Playhead;

/// The counters of the game, each as a row of wheels that turn when it changes. Of a long one only the first and the
/// last wheels are shown, unless the Playhead asks for full numbers.
class Odometer : public QWidget {
    Q_OBJECT
public:
    explicit Odometer(const Playhead &playhead);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Counter {
        QString name;
        QString digits; ///< With leading zeros.
        QString before;
    };

    void followMove();
    QSize wheelSize() const;
    /// The wheels in rows, with a run of dots where some are left out.
    QStringList rowsOf(const QString &digits, int width) const;
    void paintWheel(QPainter &painter, const QRectF &wheel, QChar digit, QChar before) const;

    const Playhead &m_playhead;
    QList<Counter> m_counters;
    longgame::Integer m_move;
    int m_direction = 1;
    QVariantAnimation m_turn;
};

} // namespace liberty::ui
