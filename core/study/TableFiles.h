#pragma once

#include "core/record/OutputFile.h"
#include "core/study/Table.h"

namespace liberty::study {

/// Writes a table as it streams: as CSV, as a document for pdfLaTeX, or both. Throws InputError.
class TableFiles {
public:
    /// An empty path stands for a file that is not wanted. The request is told which text the files need.
    TableFiles(TableRequest &request, const std::string &csvPath, const std::string &latexPath);

    bool isWanted() const { return m_csv.isWanted() || m_latex.isWanted(); }
    void write(const Row &row);
    void commit(const TableTotals &totals);

private:
    const TableRequest &m_request;
    record::OutputFile m_csv;
    record::OutputFile m_latex;
};

} // namespace liberty::study
