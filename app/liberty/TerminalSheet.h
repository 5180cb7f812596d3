#pragma once

#include "app/liberty/CalcReply.h"
#include "core/calc/Worksheet.h"

namespace liberty::cli {

/// A worksheet whose lines come from a terminal, a pipe or a file.
class TerminalSheet {
public:
    TerminalSheet(const CalcOptions &options, Batch &batch) : m_options(options), m_batch(batch) {}

    /// Takes lines and commands until the user leaves. It keeps a copy of the sheet for the next time.
    void converse();
    /// A line or a command. It prints what goes wrong.
    void take(std::string_view text);
    /// Puts it in the place of the present one, and runs it.
    void open(calc::Sheet sheet);
    std::string toLatex() const { return calc::toLatex(m_sheet, m_results); }

private:
    void obey(std::string_view command, std::string_view argument);
    std::size_t lineNumbered(std::string_view number) const;
    void runFrom(std::size_t first, bool showsLines);
    calc::Names names() const;
    std::vector<std::string> words() const;

    const CalcOptions &m_options;
    Batch &m_batch;
    calc::Sheet m_sheet;
    std::vector<calc::LineResult> m_results; ///< Of the first lines.
    std::string m_keptFile;                  ///< Where a typed sheet is kept as it changes.
    calc::Sheet m_lastSheet;
    std::string m_notes; ///< Comments, which may belong to the next line.
    bool m_isOver = false;
};

} // namespace liberty::cli
