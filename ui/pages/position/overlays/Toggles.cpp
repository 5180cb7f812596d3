#include "ui/pages/position/overlays/Toggles.h"

#include "ui/documents/OwningOverlay.h"
#include "ui/pages/play/AdviceOverlays.h"
#include "ui/pages/position/overlays/Overlays.h"

#include <QAction>

namespace liberty::ui {
namespace {

struct OverlayKind {
    const char *id;
    std::unique_ptr<Overlay> (*make)(const Findings &);
    int onUpTo; ///< The points of the largest board that opens with it.
    bool needsAnalysis = false;
};

std::unique_ptr<Overlay> makeBestOverlay(const Findings &findings)
{
    return makeCandidatesOverlay([&] { return &findings.answer; }, [&] { return findings.needsEstimate(); });
}

std::unique_ptr<Overlay> makeMapOverlay(const Findings &findings)
{
    return makeOwnershipOverlay([&] { return &findings.answer; });
}

constexpr int smallBoardPoints = 49;
constexpr int anyBoard = std::numeric_limits<int>::max();
constexpr std::array<OverlayKind, 8> overlayKinds{{{"liberties", makeLibertiesOverlay, smallBoardPoints},
                                                   {"legality", makeLegalityOverlay, anyBoard},
                                                   {"regions", makeRegionsOverlay, smallBoardPoints},
                                                   {"coupling", makeCouplingOverlay, smallBoardPoints},
                                                   {"parts", makePartsOverlay, 0, true},
                                                   {"moves", makeMovesOverlay, 0, true},
                                                   {"best", makeBestOverlay, anyBoard, true},
                                                   {"map", makeMapOverlay, 0, true}}};

/// On a large board, says what an overlay that is off knows of the point under the pointer.
class PointedOverlay : public FindingsOverlay {
public:
    PointedOverlay(const Findings &findings, const QAction &toggle, std::unique_ptr<Overlay> overlay)
        : FindingsOverlay(findings), m_toggle(toggle), m_overlay(std::move(overlay))
    {
    }

    void paint(const Canvas &, Layer) const override {}

    QString hint(Point point) const override
    {
        const bool speaks =
            survey().board().pointCount() > smallBoardPoints && m_toggle.isEnabled() && !m_toggle.isChecked();
        return speaks ? m_overlay->hint(point) : QString();
    }

private:
    const QAction &m_toggle;
    std::unique_ptr<Overlay> m_overlay;
};

/// Turns an overlay off for a while, and afterwards on again if it was on before.
void setAside(QAction &toggle, bool isAside)
{
    const QVariant wasOn = toggle.property("wasOn");
    if (isAside == wasOn.isValid())
        return;
    toggle.setProperty("wasOn", isAside ? QVariant(toggle.isChecked()) : QVariant());
    toggle.setChecked(!isAside && (wasOn.toBool() || toggle.isChecked()));
}

} // namespace

void addOverlays(OverlayBar &bar, const Findings &findings)
{
    for (const OverlayKind &kind : overlayKinds) {
        const QAction *toggle =
            bar.add(kind.id, kind.make(findings), kind.onUpTo >= findings.survey.board().pointCount());
        if (kind.onUpTo == smallBoardPoints)
            bar.addPermanent(std::make_unique<PointedOverlay>(findings, *toggle, kind.make(findings)));
    }
}

std::function<std::vector<std::shared_ptr<const Overlay>>(const Game &)> overlaysForFrames(const OverlayBar &bar)
{
    std::vector<OverlayKind> chosen;
    for (std::size_t index = 0; index < overlayKinds.size(); ++index)
        if (bar.toggles()[static_cast<qsizetype>(index)]->isChecked() && !overlayKinds[index].needsAnalysis)
            chosen.push_back(overlayKinds[index]);
    return [chosen](const Game &game) {
        const Findings findings(game);
        std::vector<std::shared_ptr<const Overlay>> overlays;
        overlays.reserve(chosen.size());
        for (const OverlayKind &kind : chosen)
            overlays.push_back(overlayOwning(findings, kind.make));
        return overlays;
    };
}

void fitOverlays(OverlayBar &bar, const Findings &findings, bool isPlayingProgram)
{
    for (QAction *toggle : bar.toggles()) {
        const QString id = toggle->objectName();
        toggle->setEnabled(findings.countsLiberties() || (id != "liberties" && id != "coupling"));
        setAside(*toggle,
                 !toggle->isEnabled() || (isPlayingProgram && (id == "regions" || id == "coupling" || id == "best")));
    }
    emit bar.changed(); // The legend depends on the game.
}

} // namespace liberty::ui
