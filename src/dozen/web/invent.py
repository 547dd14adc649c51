"""The routes behind the "Invent a game" form."""

from fastapi import APIRouter

router = APIRouter()
