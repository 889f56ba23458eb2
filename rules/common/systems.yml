# How to install a package of rules/system-packages.csv, whose columns have these names. The first row for the
# reporter's operating system whose `marks` are in the report, and which has the package, decides.
#
#   where        Opens the sentence above the commands.
#   run          The commands. {sudo} is empty for root.
#   column       The table's column, where it has another name.
#   unless       Rules the row out.
#   environment  The row is only for this kind of Python.

managers:
  yum:
    column: dnf
    os: [linux, unknown]
    marks: '\b(?:centos|rhel)(?: linux)?(?: release)? ?7\b|amazon linux 2\b|\.(?:el7|amzn2)[._]'
    unless: &debian 'os\W{1,6}(?:ubuntu|debian)|/dist-packages/'
    where: On CentOS 7 or a system like it
    run: ['{sudo}yum install -y {packages}']
  dnf:
    os: [linux, unknown]
    marks: '\b(?:fedora|centos|rocky ?linux|almalinux|rhel|red hat enterprise|amazon linux|openeuler)|\.(?:el\d{1,2}|fc\d\d|amzn\d+)[._]|/usr/lib64/python'
    unless: *debian
    where: On Fedora or a Red Hat system
    run: ['{sudo}dnf install -y {packages}']
  apt:
    os: [linux, unknown]
    unless: '\b(?:arch ?linux|manjaro|endeavouros|cachyos|nixos|opensuse|gentoo|alpine linux|fedora|centos|rocky ?linux)\b(?<!(?:ubuntu|debian)[\s\S]{0,2000})'
    where: On Debian or Ubuntu
    run: ['{sudo}apt-get update', '{sudo}apt-get install -y {packages}']
  brew:
    os: [macos]
    where: With Homebrew
    run: ['brew install {packages}']
  conda:
    os: [linux, macos, windows, unknown]
    environment: conda
    where: With the conda environment activated
    run: ['conda install -y -c conda-forge {packages}']
  winget:
    os: [windows]
    where: In a terminal
    run: ['winget install -e --id {packages}']

# cmd or PowerShell cannot find a program, which may be all that says that this is Windows.
windows_shell: '(?=[''"]|:String){no_such_command}'

# There is no need of sudo, and often none to be had.
root: '\broot@|(?<![\w.~])/(?:root|(?:\w{1,20}-)?workspace)/|\.nv\d\d\.\d|\bnvcr\.io/|{container_image}|\bpid=1\)|as the .root. user|\b(?:docker|dockerfile|podman|kubernetes|runpod|vast\.ai)\b|\b(?:in|inside) (?:\w+ ){0,2}container\b|\bbase image\b'

# The distribution's Python that a build used, for {python} in a package's name.
python: '(?:/usr/include/python|apt install python|python ?(?=\S{3,5} from deadsnakes))(3\.\d\d?)\b'

# A frame that starts FFmpeg: its path, a space and its function.
ffmpeg_caller: 'ffmpeg|ffprobe|ffmpy|pydub| load_audio$'
