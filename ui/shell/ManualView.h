#pragma once

#include <QTextBrowser>

namespace liberty::ui {

/// One page of help, typeset for reading. It reports a click on a link, and does not follow it.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    ManualView();

    void showHtml(const QString &html);
    void showMarkdown(const QString &markdown);
    /// Says whether the page has that heading.
    bool scrollToHeading(const QString &anchor);
    /// Marks every occurrence, and goes to the next one.
    void highlight(const QString &words);

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    void styleTables();
    void styleBlocks();
};

} // namespace liberty::ui
