#include "ui/charts/Ticks.h"

namespace liberty::ui {

QString powerOfTenText(int exponent)
{
    QString text = "10";
    for (const QChar digit : QString::number(exponent))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

int roundStep(double least)
{
    for (int power = 1;; power *= 10)
        for (const int factor : {1, 2, 5})
            if (factor * power >= least)
                return factor * power;
}

QList<Tick> countingTicks(int top, int most)
{
    QList<Tick> ticks;
    for (int value = 0; value <= top; value += roundStep((top + 1.0) / most))
        ticks.append({static_cast<double>(value), QString::number(value)});
    return ticks;
}

} // namespace liberty::ui
