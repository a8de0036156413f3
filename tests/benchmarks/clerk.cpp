// A scripted clerk who knows the true values works through the invoice corpus in the real window.
// EARMARK_INVOICES=20 stops it after that many.

#include "core/evaluate/scores.h"
#include "core/suppliers/suppliers.h"
#include "tests/support/files.h"
#include "tests/ui/bench.h"
#include "ui/player/player.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/fieldnote.h"

#include <print>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

struct Effort
{
    qsizetype keys = 0;
    Millis heard{};
};

/// Settles the focused field by the shortest way. A table's cell is heard and confirmed.
qsizetype settle(FieldEditor &editor, const Script &script, const Scorer &scorer)
{
    const QString key = editor.path().key;
    const auto isRight = [&](const std::optional<Value> &value) {
        return scorer.isRight(editor.spec(), script, {{{key, Field{value}}}});
    };
    if (editor.path().isCell() || isRight(editor.field().value)) {
        Bench::press("Return");
        return 1;
    }
    const QList<Value> offered = editor.field().alternatives.mid(0, FieldNote::MostAlternatives);
    for (int index = 0; index < offered.size(); ++index) {
        if (isRight(offered.at(index))) {
            Bench::press(qPrintable(FieldNote::keysFor(index).toString()));
            return 1;
        }
    }
    const QString text = script.truth.fields.value(key).value.transform(toText).value_or(QString());
    // Names are typed in full. Without a display, the completer's popup would keep the focus.
    editor.setCompleter(nullptr);
    Bench::press("Del");
    editor.insertPlainText(text);
    Bench::press("Return");
    return std::max<qsizetype>(text.size(), 1) + 1;
}

/// Hears what the window plays. A field with nothing to play costs the whole recording.
Effort review(const Script &script, const Scorer &scorer, Millis length)
{
    Effort effort;
    QSet<const FieldEditor *> visited;
    for (FieldEditor *editor = nullptr;
         (editor = qobject_cast<FieldEditor *>(QApplication::focusWidget()))
         && !visited.contains(editor);) {
        visited << editor;
        const QList<Evidence> &evidence = editor->field().evidence;
        effort.heard += evidence.isEmpty()
                            ? length
                            : evidence.first().time.length() + Player::LeadIn + Player::LeadOut;
        effort.keys += settle(*editor, script, scorer);
    }
    effort.heard = std::min(effort.heard, length);
    return effort;
}

} // namespace

class Clerk : public QObject
{
    Q_OBJECT

public:
    // Hearing the corpus can take longer than QtTest lets one function run.
    Clerk() { qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); }

private slots:
    void worksThroughTheCorpus()
    {
        SKIP_WITHOUT_SHARED("corpus");
        Bench bench;
        const auto form = bench.workspace().forms().newest(DefaultForm).value().form;
        const Corpus corpus = readCorpus(sharedPath("corpus"), *form).value();
        const QList<Script> scripts = corpus.scripts.mid(
            0, qEnvironmentVariableIntegerValue("EARMARK_INVOICES").value_or(-1));
        VERIFY_OK(importSuppliers(bench.workspace(), DefaultTenant, corpus.suppliers));
        QList<RecordId> ids;
        for (const Script &script : scripts)
            ids << addFiles(bench.workspace(), {script.recording},
                            {.locale = script.locale, .recorded = script.recorded})
                       .value()
                       .records;
        QVERIFY(bench.open());
        EVENTUALLY(!bench.text("activity").isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(bench.text("activity").isEmpty(), 1h);
        bench.close();
        QVERIFY(bench.open());

        const Scorer scorer(*form);
        Effort inWindow;
        Effort byHand;
        QMap<QString, int> unseenErrors;
        for (qsizetype index = 0; index < scripts.size(); ++index) {
            const Script &script = scripts.at(index);
            const Record before = bench.record(ids.at(index));
            EVENTUALLY_EQUAL(bench.openName(), before.recording.name);
            const Effort effort = review(script, scorer, *before.recording.duration);
            inWindow.keys += effort.keys + 1;
            inWindow.heard += effort.heard;
            Bench::press("Ctrl+Return");
            if (Bench::focusName() == "reason") {
                Bench::press("Ctrl+R");
                Bench::press("Return");
                inWindow.keys += 2;
            }
            EVENTUALLY(bench.openName() != before.recording.name);

            const Sheet after = bench.record(ids.at(index)).sheet;
            byHand.heard += *before.recording.duration;
            for (const FieldSpec &spec : form->fields) {
                byHand.keys += script.truth.fields.value(spec.key)
                                   .value.transform(toText)
                                   .value_or(QString())
                                   .size()
                               + 1;
                unseenErrors[spec.key] += scorer.isRight(spec, script, after) ? 0 : 1;
            }
        }
        const auto count = double(scripts.size());
        for (const auto &[name, effort] :
             {std::pair("In the window", inWindow), {"By hand", byHand}})
            std::println("{}: {:.1f} keys and {:.1f} s of audio an invoice", name,
                         double(effort.keys) / count, toSeconds(effort.heard) / count);
        std::println("Unlike the truth, and never stopped at, in {} invoices:", scripts.size());
        for (const FieldSpec &spec : form->fields)
            std::println("  {}: {}", spec.key.toStdString(), unseenErrors.value(spec.key));
    }
};

EARMARK_SUITE(Clerk)
#include "clerk.moc"
