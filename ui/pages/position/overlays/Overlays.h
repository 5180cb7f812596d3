#pragma once

#include "ui/board/Signs.h"
#include "ui/pages/position/Findings.h"

#include <QCoreApplication>

namespace liberty::ui {

// Each reads the findings whenever it is painted, so they must outlive it.
std::unique_ptr<Overlay> makeLibertiesOverlay(const Findings &findings);
std::unique_ptr<Overlay> makeLegalityOverlay(const Findings &findings);
std::unique_ptr<Overlay> makeRegionsOverlay(const Findings &findings);
std::unique_ptr<Overlay> makeCouplingOverlay(const Findings &findings);
std::unique_ptr<Overlay> makePartsOverlay(const Findings &findings);
std::unique_ptr<Overlay> makeMovesOverlay(const Findings &findings);

class FindingsOverlay : public Overlay {
public:
    explicit FindingsOverlay(const Findings &findings) : m_findings(findings) {}

protected:
    const Findings &findings() const { return m_findings; }
    const Survey &survey() const { return m_findings.survey; }

private:
    const Findings &m_findings;
};

} // namespace liberty::ui
