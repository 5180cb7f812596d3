#pragma once

#include "ui/figure/Figure.h"
#include "ui/pages/review/GameReview.h"

namespace liberty::ui {

/// Black's chances through a game, and below them the lead. The proved turns are hatched.
class ReviewGraph : public FigureSource {
    Q_OBJECT
public:
    explicit ReviewGraph(const GameReview &game);

    /// Across the widget.
    qreal placeOf(std::size_t turn) const;
    QString figureName() const override { return accessibleName(); }
    void paintFigure(QPainter &painter, const QPalette &palette) const override;
    QSize minimumSizeHint() const override { return {240, 11 * fontMetrics().height()}; }

signals:
    void picked(int turn);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    const GameReview &m_game;
};

} // namespace liberty::ui
