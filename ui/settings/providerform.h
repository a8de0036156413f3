#pragma once

#include "core/model/provider.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace earmark {

/// A provider's configuration, as boxes to fill in.
class ProviderForm : public QWidget
{
    Q_OBJECT

public:
    explicit ProviderForm(QWidget *parent = nullptr);

    /// A provider with no name is a new one.
    void edit(const Provider &provider);
    Result<Provider> provider() const;
    /// Empty unless one was typed.
    QString key() const;

private:
    void followKind();
    void makeSecret();

    Provider m_edited;
    QLineEdit *m_name;
    QComboBox *m_kind;
    QLineEdit *m_url;
    QLineEdit *m_model;
    QLineEdit *m_region;
    QLineEdit *m_storage;
    QLineEdit *m_tenant;
    QLineEdit *m_key;
    QWidget *m_makeSecret;
    QLineEdit *m_keyVariable;
    QLineEdit *m_price;
    QLineEdit *m_concurrency;
    QCheckBox *m_plainHttp;
};

} // namespace earmark
