# The real servers that some tests run against. ./run never needs them.
name: earmark-test-servers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - moto=5.*
  - flask
  - flask-cors
  - nginx=1.*
  - postgresql=18.*
  - python=3.13
