"""A blueprint for each job. A view reads a form, makes one call and renders."""
