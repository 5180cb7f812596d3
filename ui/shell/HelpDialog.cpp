#include "ui/shell/HelpDialog.h"

#include "ui/common/Workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QTextBrowser>

namespace liberty::ui {

HelpDialog::HelpDialog(const Workspace &workspace, const QMenuBar &menuBar, QWidget *parent) : QDialog(parent)
{
    QString keys;
    const auto addKey = [&](const QString &key, const QString &meaning) {
        keys += QString("<tr><td><b>%1</b>&nbsp;&nbsp;&nbsp;</td><td>%2</td></tr>")
                    .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
    };
    addKey(tr("Ctrl+arrows"), tr("Move the board's cursor"));
    addKey(tr("Enter; Shift+Enter"), tr("Click at the cursor, with the left or the right button"));
    for (const QAction *menu : menuBar.actions())
        for (const QAction *action : menu->menu()->actions())
            if (!action->shortcut().isEmpty())
                addKey(action->shortcut().toString(QKeySequence::NativeText), action->text().remove('&'));

    auto *text = new QTextBrowser;
    text->setAccessibleName(tr("Help"));
    text->document()->setDocumentMargin(14);
    text->setHtml(workspace.help() + "<h2>" + tr("Keys") + "</h2><table>" + keys + "</table>");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(text);
    layout->addWidget(buttons);
    setWindowTitle(tr("Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(640, 600);
}

} // namespace liberty::ui
