#include "tests/ui/Suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

namespace liberty::test {

std::map<QString, MakeSuite> &suites()
{
    static std::map<QString, MakeSuite> all;
    return all;
}

QDir useFreshHome()
{
    static const QTemporaryDir homes;
    static int count = 0;
    QDir home(homes.filePath(QString::number(++count)));
    home.mkpath(".");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.filePath("config"));
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    return home;
}

} // namespace liberty::test

int main(int argc, char **argv)
try {
    using namespace liberty::test;
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = suites().find(arguments.value(0));
    if (suite == suites().end()) {
        std::cerr << "Usage: window_test SUITE [arguments of Qt Test]\n";
        for (const auto &each : suites())
            std::cerr << "  " << each.first.toStdString() << '\n';
        return EXIT_FAILURE;
    }
    useFreshHome();
    return QTest::qExec(suite->second().get(), arguments);
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
