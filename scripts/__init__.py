"""Tools for working on the project. Run each as a module from the checkout."""
