#pragma once

#include "ui/figure/Drawing.h"

namespace liberty::ui {

/// A paint device without edges that adds to a Drawing. It takes shapes and text, but no bitmaps.
/// Hatching and clipping become plain shapes, since the formats disagree on the one and Qt's SVG lacks the other.
class Recorder : public QPaintDevice, private QPaintEngine {
public:
    Recorder(Drawing &drawing, Medium medium) : QPaintEngine(AllFeatures), m_drawing(drawing), m_medium(medium) {}

    QPaintEngine *paintEngine() const override { return const_cast<Recorder *>(this); }

private:
    int metric(PaintDeviceMetric metric) const override;

    Type type() const override { return static_cast<Type>(m_medium); }
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override { Q_ASSERT(false); }
    void drawPath(const QPainterPath &path) override;
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override;
    void drawTextItem(const QPointF &start, const QTextItem &text) override;

    void addShape(QPainterPath path, QPen pen, QBrush brush);
    void add(Drawing::Item item, const QRectF &bounds);

    Drawing &m_drawing;
    Medium m_medium;
};

} // namespace liberty::ui
