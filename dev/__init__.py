"""What `./build.sh` runs for work on Lightplay itself. It is not part of the installed package."""
