#pragma once

#include <QList>
#include <QString>

namespace liberty::ui {

struct Tick {
    double at;
    QString label;
};

/// "10⁴⁸".
QString powerOfTenText(int exponent);

/// The smallest of 1, 2, 5, 10, 20 and so on that is not below `least`.
int roundStep(double least);

/// At most `most` round whole numbers from 0 up to `top`.
QList<Tick> countingTicks(int top, int most);

} // namespace liberty::ui
