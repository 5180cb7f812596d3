#pragma once

#include "ui/pages/Page.h"
#include "ui/pages/nopass/Exhibition.h"
#include "ui/pages/nopass/EyeMarks.h"

class QActionGroup;
class QLabel;

namespace liberty::ui {

class Badge;
class BoardView;
class ShapeList;
class ThermographView;

/// Every small eye, by its place on the board, with all that is known of the one that is chosen.
class GalleryPage : public Page {
    Q_OBJECT
public:
    explicit GalleryPage(Session &session);

    QString title() const override { return tr("Gallery of eyes"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void buildBrowser();
    void buildDetails();
    void fillList();
    void showExhibit();
    void step(int shapes);
    QString movesText(const nopass::Exhibit &exhibit, const std::vector<nopass::EyeMove> &moves) const;

    Exhibition m_exhibition;
    ExhibitOverlay m_overlay;
    QActionGroup *m_settings;
    QList<QAction *> m_steps;
    QAction *m_copy;
    QWidget *m_browser;
    QLabel *m_tally;
    ShapeList *m_list;
    QWidget *m_details;
    BoardView *m_view;
    QLabel *m_value;
    Badge *m_badge;
    QLabel *m_bounds;
    QLabel *m_ownerMoves;
    QLabel *m_invaderMoves;
    QLabel *m_standard;
    QLabel *m_suicide;
    QLabel *m_prisonerReturn;
    ThermographView *m_lowerGraph;
    ThermographView *m_upperGraph;
};

} // namespace liberty::ui
