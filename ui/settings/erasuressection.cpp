#include "ui/settings/erasuressection.h"

#include "core/deliver/destination.h"
#include "core/erasure/erase.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr qsizetype MostListed = 200;

Result<QList<ErasureReceipt>> loadLatest(Workspace &workspace)
{
    return loadErasures(workspace).and_then([&](const QList<Erasure> &erasures) {
        QList<RecordId> ids;
        for (const Erasure &erasure : erasures | std::views::reverse | std::views::take(MostListed))
            ids << erasure.record;
        return loadReceipts(workspace, ids);
    });
}

QString idOf(const ErasureReceipt &receipt)
{
    return receipt.erasure.record.toString(QUuid::WithoutBraces);
}

/// Not a table's row, since the detail says what is left to do and must be read whole.
QWidget *lineOf(const BoundaryStatus &status)
{
    const QString when = status.at.transform(Wording::moment).value_or(QString());
    auto *state = new Label(titleOf(status.state), TextStyle::SmallStrong);
    state->setMinimumWidth(3 * controlHeight());
    Label *detail = paragraph(explain(status));
    QWidget *line = boxed(column({row({Grow{new Label(titleOf(status))},
                                       new Label(when, TextStyle::Small, Tone::Muted), state},
                                      space::M),
                                  detail},
                                 1));
    detail->setHidden(detail->text().isEmpty());
    return line;
}

} // namespace

ErasuresSection::ErasuresSection(Desk &desk, QWidget *parent)
    : Section(desk, "erasures", tr("Erasures"),
              tr("A receipt shows how far an erasure has got at each place that the record had "
                 "reached. It holds nothing of the record, not even its name."),
              parent)
    , m_list(new TextTable("erasureList", tr("The latest erasures"),
                           {tr("When"), tr("By"), tr("State"), tr("Record")}))
    , m_retry(makeButton("retryErasure", tr("Try Again")))
    , m_save(makeButton("saveReceipt", tr("Save Receipt…")))
{
    m_list->setEmptyText(tr("Nothing has been erased."));
    m_list->setFixedHeight(6 * controlHeight());
    add(m_list);
    addHeading(tr("Receipt"), {m_retry, m_save});

    setFocusProxy(m_list);

    connect(m_list, &TextTable::chosen, this, &ErasuresSection::present);
    connect(m_save, &Button::clicked, this, &ErasuresSection::saveReceipt);
    connect(m_retry, &Button::clicked, this, [this] {
        act([erasure = chosen()->erasure](Workspace &workspace) {
            return eraseRecord(workspace, erasure).transform([](const auto &) {});
        });
    });
    // A scrub ends with a notice that names no record.
    connect(&desk.queue(), &QueueService::recordsChanged, this, [this](const QList<RecordId> &ids) {
        const auto hasChanged = [&ids](const ErasureReceipt &receipt) {
            return ids.contains(receipt.erasure.record);
        };
        if (isVisible() && (ids.isEmpty() || std::ranges::any_of(m_receipts, hasChanged)))
            load();
    });
    present();
}

void ErasuresSection::load()
{
    desk().survey(this, loadLatest, [this](const Result<QList<ErasureReceipt>> &receipts) {
        if (!receipts)
            return conclude(std::unexpected(receipts.error()));
        m_receipts = *receipts;
        QList<TextTable::Row> rows;
        for (const ErasureReceipt &receipt : *receipts) {
            const Erasure &erasure = receipt.erasure;
            rows.append({idOf(receipt),
                         {Wording::moment(erasure.at),
                          erasure.cause == ErasureCause::Retention ? tr("A clock") : erasure.author,
                          titleOf(receipt.state()), idOf(receipt)}});
        }
        m_list->setRows(rows);
        m_list->chooseFirstIfNone();
        present();
    });
}

void ErasuresSection::present()
{
    const ErasureReceipt *receipt = chosen();
    QBoxLayout *lines = column({}, space::M);
    if (receipt) {
        for (const BoundaryStatus &status : receipt->boundaries)
            lines->addWidget(lineOf(status));
    } else {
        lines->addWidget(paragraph(tr("An erasure’s receipt shows here.")));
    }
    delete std::exchange(m_lines, boxed(lines));
    m_lines->setObjectName("receipt");
    add(m_lines);
    m_save->setEnabled(receipt != nullptr);
    m_retry->setVisible(receipt && receipt->state() == BoundaryState::Failed);
}

const ErasureReceipt *ErasuresSection::chosen() const
{
    const auto found = std::ranges::find(m_receipts, m_list->chosenId(), idOf);
    return found == m_receipts.end() ? nullptr : &*found;
}

void ErasuresSection::saveReceipt()
{
    const ErasureReceipt &receipt = *chosen();
    const QByteArrayList contents{toText(receipt).toUtf8() + '\n',
                                  QJsonValue(toJson(receipt)).toJson()};
    askWhereToSave(this, tr("Save Receipt"), tr("Erasure %1").arg(idOf(receipt)),
                   {{tr("Text"), u"txt"_s}, {tr("JSON"), u"json"_s}},
                   [this, contents](const QString &path, qsizetype kind) {
                       act([=](Workspace &) { return Destination(path).write(contents[kind]); },
                           tr("The receipt is saved."));
                   });
}

} // namespace earmark
