find_package(OpenSSL REQUIRED COMPONENTS Crypto)

earmark_library(providers
    SOURCES adapter.cpp alignment.cpp catalogue.cpp conversation.cpp http.cpp httptransfer.cpp
            keyring_secretservice.cpp keys.cpp base64body.cpp signing.cpp speechdriver.cpp
            adapters/amazon.cpp adapters/assemblyai.cpp adapters/azure.cpp adapters/deepgram.cpp
            adapters/google.cpp adapters/googleshape.cpp adapters/languagemodels.cpp
            adapters/openai.cpp adapters/openaishape.cpp adapters/webhook.cpp
    PUBLIC earmark::model Qt6::Network
    PRIVATE OpenSSL::Crypto Qt6::Concurrent)
