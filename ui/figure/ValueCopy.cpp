#include "ui/figure/ValueCopy.h"

#include "core/cgt/Latex.h"
#include "core/cgt/Notation.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace liberty::ui {
namespace {

constexpr const char *valueProperty = "offeredValue";

class ValueCopy {
    Q_DECLARE_TR_FUNCTIONS(ValueCopy)
};

} // namespace

void offerValueText(QLabel &label, const std::optional<std::string> &text)
{
    label.setProperty(valueProperty, text ? QVariant(toQString(*text)) : QVariant());
    if (label.actions().isEmpty())
        makeValueCopyActions(&label, [&label] { return &label; });
    label.setContextMenuPolicy(text ? Qt::ActionsContextMenu : Qt::DefaultContextMenu);
}

void offerValue(QLabel &label, const std::optional<cgt::Value> &value)
{
    offerValueText(label, value ? toText(*value, cgt::Notation::Terminal) : std::nullopt);
}

QList<QAction *> makeValueCopyActions(QWidget *owner, const std::function<const QLabel *()> &find)
{
    const auto copier = [&find](bool asLatex) {
        return [find, asLatex] {
            if (const QLabel *label = find()) {
                const QString text = label->property(valueProperty).toString();
                QGuiApplication::clipboard()->setText(asLatex ? toQString(cgt::toLatex(text.toStdString())) : text);
            }
        };
    };
    return {makeAction(owner, ValueCopy::tr("Copy the value as te&xt"), {}, copier(false)),
            makeAction(owner, ValueCopy::tr("Copy the value as &LaTeX"), {}, copier(true))};
}

bool offersValue(const QLabel &label)
{
    return label.property(valueProperty).isValid();
}

} // namespace liberty::ui
