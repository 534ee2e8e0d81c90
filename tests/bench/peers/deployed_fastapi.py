"""The FastAPI peer with CORS and Prometheus metrics. It is run with uvicorn's access log on."""

from fastapi.middleware.cors import CORSMiddleware
from prometheus_fastapi_instrumentator import Instrumentator

from tests.bench.peers.with_fastapi import app

app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"])
Instrumentator().instrument(app).expose(app)
