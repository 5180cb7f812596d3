#pragma once

#include <QPainter>
#include <QWidget>

namespace liberty::ui {

/// The still part of a widget, kept so that a moving cursor costs one copy of it.
class CachedPicture {
public:
    void clear() { m_pixmap = {}; }

    /// Calls `paint` with a painter first if the picture was cleared, or the widget's size, colours or font changed.
    template <class Paint>
    const QPixmap &of(const QWidget &widget, const Paint &paint)
    {
        const QSize pixels = widget.size() * widget.devicePixelRatio();
        if (m_pixmap.size() != pixels || m_palette != widget.palette() || m_font != widget.font()) {
            m_palette = widget.palette();
            m_font = widget.font();
            m_pixmap = QPixmap(pixels);
            m_pixmap.setDevicePixelRatio(widget.devicePixelRatio());
            m_pixmap.fill(m_palette.color(QPalette::Window));
            QPainter painter(&m_pixmap);
            painter.setFont(m_font);
            paint(painter);
        }
        return m_pixmap;
    }

private:
    QPixmap m_pixmap;
    QPalette m_palette;
    QFont m_font;
};

} // namespace liberty::ui
