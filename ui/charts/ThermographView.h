#pragma once

#include "ui/charts/ThermographPainter.h"
#include "ui/figure/Figure.h"

#include <QWidget>

namespace liberty::ui {

class ThermographView : public FigureSource {
    Q_OBJECT
public:
    ThermographView();

    void setThermograph(std::optional<cgt::Thermograph> graph);
    /// Only the first few are drawn.
    void setThermographs(std::vector<NamedThermograph> graphs);
    QString figureName() const override;
    void paintFigure(QPainter &painter, const QPalette &palette) const override;
    QSize sizeHint() const override { return {320, 10 * fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {200, 6 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<NamedThermograph> m_graphs;
};

} // namespace liberty::ui
