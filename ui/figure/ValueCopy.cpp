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

void offerValue(QLabel &label, const std::optional<cgt::Value> &value)
{
    label.setProperty(valueProperty, value ? QVariant::fromValue(*value) : QVariant());
    if (label.actions().isEmpty())
        makeValueCopyActions(&label, [&label] { return &label; });
    label.setContextMenuPolicy(value ? Qt::ActionsContextMenu : Qt::DefaultContextMenu);
}

QList<QAction *> makeValueCopyActions(QWidget *owner, const std::function<const QLabel *()> &find)
{
    const auto copying = [&](const QString &name, std::string (*textOf)(const cgt::Value &)) {
        return makeAction(owner, name, {}, [find, textOf] {
            if (const QLabel *label = find())
                QGuiApplication::clipboard()->setText(
                    toQString(textOf(label->property(valueProperty).value<cgt::Value>())));
        });
    };
    return {copying(ValueCopy::tr("Copy the value as te&xt"),
                    [](const cgt::Value &value) { return toFullText(value, cgt::Notation::Terminal); }),
            copying(ValueCopy::tr("Copy the value as &LaTeX"),
                    [](const cgt::Value &value) {
                        const std::optional<std::string> text = toText(value, cgt::Notation::Terminal);
                        return text ? cgt::toLatex(*text)
                                    : "% " + ValueCopy::tr("The value is too long for one formula.").toStdString();
                    }),
            copying(ValueCopy::tr("Copy the value for CG&Suite"),
                    [](const cgt::Value &value) { return toFullText(value, cgt::Notation::CgSuite); })};
}

bool offersValue(const QLabel &label)
{
    return label.property(valueProperty).isValid();
}

} // namespace liberty::ui
