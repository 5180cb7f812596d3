#pragma once

#include <QHBoxLayout>

namespace liberty::ui {

/// A row that goes on in further rows when it runs out of width. It breaks only at its spacings and stretches.
/// It has no margins.
class WrapLayout : public QHBoxLayout {
public:
    explicit WrapLayout(QWidget *parent = nullptr);

    QSize minimumSize() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    void setGeometry(const QRect &area) override;

private:
    /// The items from `first` to before `end`, and the least room for them.
    struct Row {
        int first = 0;
        int end = 0;
        QSize size{0, 0};
    };

    int widthOf(int index) const;
    bool grows(int index) const;
    Row rowOf(int first, int end) const;
    QList<Row> rowsFor(int width) const;
};

} // namespace liberty::ui
