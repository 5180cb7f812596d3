#include "ui/pages/longgame/Odometer.h"

#include "ui/common/Text.h"
#include "ui/pages/longgame/Playhead.h"
#include "ui/replay/NumberText.h"

#include <QPainter>

namespace liberty::ui {
namespace {

constexpr QChar hiddenWheels{0x2026};
constexpr int wheelGap = 1;
constexpr int counterGap = 3;
constexpr QColor wheelColour{0x26, 0x28, 0x2c};

} // namespace

Odometer::Odometer(const Playhead &playhead) : m_playhead(playhead)
{
    setObjectName("odometer");
    setAccessibleName(tr("Odometer"));
    setToolTip(toolTipText(tr("The counters of the game, the slowest first. Full numbers shows all their wheels.")));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    m_turn.setStartValue(0.0);
    m_turn.setEndValue(1.0);
    m_turn.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_turn, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&playhead, &Playhead::gameChanged, this, [this] { m_counters.clear(); });
    for (const auto signal : {&Playhead::moved, &Playhead::viewChanged})
        connect(&playhead, signal, this, &Odometer::followMove);
    followMove();
}

void Odometer::followMove()
{
    QList<Counter> counters;
    QStringList words;
    for (const longgame::Reading &reading : m_playhead.moment().anatomy.readings) {
        const QString digits =
            toQString(fmt::format("{:0>{}}", reading.value.get_str(), reading.highest.get_str().size()));
        Counter counter{translated(reading.name), digits, digits};
        if (const auto old = std::ranges::find(m_counters, counter.name, &Counter::name);
            old != m_counters.end() && old->digits.size() == digits.size())
            counter.before = old->digits;
        words.append(counter.name + ": " + commaText(reading.value));
        counters.append(counter);
    }
    m_counters = counters;
    setAccessibleDescription(words.join('\n'));
    m_direction = m_playhead.move() < std::exchange(m_move, m_playhead.move()) ? -1 : 1;
    m_turn.stop();
    m_turn.setDuration(90); // Over before the next move, at the quickest speed that the eye can follow.
    if (!m_playhead.isRacing())
        m_turn.start();
    updateGeometry();
    update();
}

QSize Odometer::wheelSize() const
{
    return {fontMetrics().horizontalAdvance('0') + 6, fontMetrics().height() + 4};
}

QStringList Odometer::rowsOf(const QString &digits, int width) const
{
    const int room = std::max(4, width / (wheelSize().width() + wheelGap));
    if (digits.size() > room && !m_playhead.showsFullNumbers())
        return {digits.left(room / 3) + hiddenWheels + digits.right(room - room / 3 - 1)};
    QStringList rows;
    for (qsizetype first = 0; first < digits.size(); first += room)
        rows.append(digits.mid(first, room));
    return rows;
}

int Odometer::heightForWidth(int width) const
{
    qsizetype height = 0;
    for (const Counter &counter : m_counters)
        height += fontMetrics().height() + rowsOf(counter.digits, width).size() * (wheelSize().height() + wheelGap) +
                  counterGap;
    return static_cast<int>(height);
}

void Odometer::paintWheel(QPainter &painter, const QRectF &wheel, QChar digit, QChar before) const
{
    if (digit == hiddenWheels) {
        painter.setPen(palette().color(QPalette::Text));
        return painter.drawText(wheel, Qt::AlignCenter, digit);
    }
    QLinearGradient drum(wheel.topLeft(), wheel.bottomLeft());
    drum.setStops({{0, wheelColour.darker(200)}, {0.5, wheelColour.lighter(170)}, {1, wheelColour.darker(200)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(drum);
    painter.drawRoundedRect(wheel, 2, 2);
    painter.setPen(Qt::white);
    if (digit == before || m_turn.state() != QAbstractAnimation::Running)
        return painter.drawText(wheel, Qt::AlignCenter, digit);
    const qreal step = m_direction * wheel.height();
    const qreal turned = m_turn.currentValue().toReal();
    painter.setClipRect(wheel);
    painter.drawText(wheel.translated(0, -turned * step), Qt::AlignCenter, before);
    painter.drawText(wheel.translated(0, (1 - turned) * step), Qt::AlignCenter, digit);
    painter.setClipping(false);
}

void Odometer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSize size = wheelSize();
    int top = 0;
    for (const Counter &counter : m_counters) {
        const QStringList rows = rowsOf(counter.digits, width());
        const QStringList earlier = rowsOf(counter.before, width());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(0, top + fontMetrics().ascent(),
                         rows.front().contains(hiddenWheels)
                             ? tr("%1, on %2 wheels").arg(counter.name).arg(counter.digits.size())
                             : counter.name);
        top += fontMetrics().height();
        for (qsizetype row = 0; row < rows.size(); ++row, top += size.height() + wheelGap)
            for (int wheel = 0; wheel < rows[row].size(); ++wheel)
                paintWheel(painter, QRect(QPoint(wheel * (size.width() + wheelGap), top), size), rows[row][wheel],
                           earlier[row][wheel]);
        top += counterGap;
    }
}

} // namespace liberty::ui
