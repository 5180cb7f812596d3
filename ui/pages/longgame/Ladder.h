#pragma once

#include "core/longgame/files/LongGameFiles.h"
#include "ui/figure/Figure.h"

namespace liberty::ui {

class Playhead;

/// Climbs from the longest professional game, through the constructions, to the bound on all games on 19x19. The bars
/// are logarithmic. A click on a construction, or Enter, asks for its game.
class Ladder : public FigureSource {
    Q_OBJECT
public:
    struct Rung {
        QString name;
        QString length;
        longgame::Integer stones;
        std::optional<longgame::Bookmark> game;
    };

    explicit Ladder(const Playhead &playhead);

    /// The longest first.
    const QList<Rung> &rungs() const { return m_rungs; }
    QRect areaOf(int rung) const { return areaOf(rung, size()).toRect(); }
    QString figureName() const override { return accessibleName(); }
    void paintFigure(QPainter &painter, const QPalette &palette) const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(const liberty::longgame::Bookmark &game);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    QRectF areaOf(int rung, QSize size) const;
    void paintRungs(QPainter &painter, QSize size, const QPalette &palette) const;
    void pointAt(std::optional<int> rung);
    void choose();

    const Playhead &m_playhead;
    QList<Rung> m_rungs;
    std::optional<int> m_pointed;
};

} // namespace liberty::ui
