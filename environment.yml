# From the clone: conda env create -f environment.yml; conda activate knightlib; knightlib start
name: knightlib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.15
  - anywidget>=0.11
  - filelock>=3.16
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.6,<5
  - matplotlib-base>=3.10
  - mistune>=3
  - nbconvert-core>=7.16
  - numpy>=2
  - pillow>=11
  - psutil>=5.9
  - scipy>=1.15
  - pip
  - pip:
      - . # the course, with jupyterlab-deck and latex2mathml
