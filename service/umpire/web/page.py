"""The table-side page."""

from flask import Blueprint

blueprint = Blueprint("page", __name__)
