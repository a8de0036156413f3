#include "ui/settings/providerform.h"

#include "core/providers/catalogue.h"
#include "core/providers/keys.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace earmark {

ProviderForm::ProviderForm(QWidget *parent)
    : QWidget(parent)
    , m_kind(new QComboBox)

    , m_plainHttp(new QCheckBox(tr("Allow plain HTTP beyond this machine")))
{
    auto *rows = new QFormLayout(this);
    rows->setContentsMargins({});
    rows->setHorizontalSpacing(space::L);
    rows->setVerticalSpacing(space::S);
    const auto add = [rows](const char *name, const QString &caption, QWidget *box) {
        box->setObjectName(name);
        box->setAccessibleName(caption);
        rows->addRow(new Label(caption, TextStyle::Body, Tone::Muted), box);
    };
    const auto addEdit = [add](const char *name, const QString &caption, const QString &hint = {}) {
        auto *edit = new QLineEdit;
        edit->setPlaceholderText(hint);
        add(name, caption, edit);
        return edit;
    };

    m_name = addEdit("providerName", tr("Name"));
    add("providerKind", tr("Kind"), m_kind);
    m_url = addEdit("providerUrl", tr("URL"), tr("The vendor's own"));
    m_model = addEdit("providerModel", tr("Model"), tr("The usual one"));
    m_region = addEdit("providerRegion", tr("Region"));
    m_storage =
        addEdit("providerStorage", tr("Storage"), tr("A bucket or container, for job APIs"));
    m_tenant = addEdit("providerTenant", tr("Tenant"), tr("Every tenant's records"));
    m_key = addEdit("providerKey", tr("Key"));
    auto *secret = makeButton("makeSecret", tr("Make a Secret"));
    m_makeSecret = boxed(row({secret, Stretch()}));
    rows->addRow(QString(), m_makeSecret);
    m_keyVariable = addEdit("providerKeyVariable", tr("Or its variable"),
                            tr("The name of an environment variable"));
    m_price =
        addEdit("providerPrice", tr("Price"), tr("US dollars for an hour of audio, for estimates"));
    m_concurrency = addEdit("providerConcurrency", tr("Calls at once"));
    rows->addRow(QString(), m_plainHttp);

    m_kind->addItems({EnumNames<ProviderKind>.begin(), EnumNames<ProviderKind>.end()});
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ProviderForm::followKind);
    connect(secret, &Button::clicked, this, &ProviderForm::makeSecret);
    followKind();

    setFocusProxy(m_name);
    edit({});
}

void ProviderForm::followKind()
{
    const bool isWebhook = ProviderKind(m_kind->currentIndex()) == ProviderKind::Webhook;
    auto *rows = static_cast<QFormLayout *>(layout());
    for (QLineEdit *edit : {m_model, m_storage, m_price})
        rows->setRowVisible(edit, !isWebhook);
    rows->setRowVisible(m_tenant, isWebhook);
    rows->setRowVisible(m_makeSecret, isWebhook);
    m_url->setPlaceholderText(isWebhook ? tr("Where records are posted") : tr("The vendor's own"));
}

/// In sight and selected, as the receiver needs it too and it is never shown again.
void ProviderForm::makeSecret()
{
    m_key->setText(newWebhookSecret());
    m_key->setEchoMode(QLineEdit::Normal);
    m_key->setFocus();
    m_key->selectAll();
}

void ProviderForm::edit(const Provider &provider)
{
    m_edited = provider;
    m_name->setText(provider.name);
    m_name->setReadOnly(!provider.name.isEmpty());
    m_kind->setCurrentIndex(int(provider.kind));
    // Left blank, so that it follows a change of kind or region.
    m_url->setText(isAtVendor(provider) ? QString() : provider.url.toString());
    m_model->setText(provider.model);
    m_region->setText(provider.region);
    m_storage->setText(provider.storage);
    m_tenant->setText(provider.tenant);
    m_key->clear();
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(provider.keyInKeyring ? tr("It is in the system keyring")
                                                    : tr("Goes to the system keyring"));
    m_keyVariable->setText(provider.keyVariable);
    m_price->setText(provider.dollarsPerHour.transform(&Decimal::toString).value_or(QString()));
    m_concurrency->setText(QString::number(provider.concurrency));
    m_plainHttp->setChecked(provider.allowsPlainHttp);
}

Result<Provider> ProviderForm::provider() const
{
    const auto textOf = [](const QLineEdit *edit) {
        return edit->isHidden() ? QString() : edit->text().trimmed();
    };
    const QString variable = textOf(m_keyVariable);
    if (!key().isEmpty() && !variable.isEmpty())
        return fail(ErrorKind::Input, tr("Give either a key or its variable."));
    return readPrice(textOf(m_price)).and_then([&](std::optional<Decimal> price) {
        return completed(
            {.name = textOf(m_name),
             .kind = ProviderKind(m_kind->currentIndex()),
             .url = QUrl(textOf(m_url)),
             .model = textOf(m_model),
             .region = textOf(m_region),
             .storage = textOf(m_storage),
             .keyVariable = variable,
             .keyInKeyring = !key().isEmpty() || (m_edited.keyInKeyring && variable.isEmpty()),
             .allowsPlainHttp = m_plainHttp->isChecked(),
             .concurrency = textOf(m_concurrency).toInt(),
             .timeout = m_edited.timeout,
             .dollarsPerHour = price,
             .tenant = textOf(m_tenant)});
    });
}

QString ProviderForm::key() const
{
    return m_key->text().trimmed();
}

} // namespace earmark
