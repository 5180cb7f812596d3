#include "ui/common/SaveDialog.h"

#include <QFileDialog>

namespace liberty::ui {

void askWhereToSave(QWidget *owner, const QString &title, const QString &suggestion, const QString &filter,
                    const std::function<void(const QString &)> &save)
{
    auto *dialog = new QFileDialog(owner, title, suggestion, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, save);
    dialog->open();
}

} // namespace liberty::ui
