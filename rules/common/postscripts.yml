# What a block of commands needs explained: a sentence below it for each pattern that it holds.
# \1 and \2 are the pattern's groups.

'ensurepip\n': The first line adds pip, in case uv made the environment.
'grep "\^numpy==1"': The part in brackets keeps a NumPy 1, which your other packages may need.
'^%env ': In a notebook, restart the kernel (in Colab, the session) and run that before any import.
# PowerShell takes cmd's `set` without a word, and sets nothing.
'^set "(\w+)=([^"%]*)"$': '`set` is for cmd. In PowerShell, the form is `$env:\1 = "\2"`.'
