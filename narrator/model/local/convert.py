"""Turns SmolLM2's safetensors into the 8-bit GGUF file that llama.cpp runs, one tensor at a time."""

import json
import math
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  Teaches numpy the bfloat16 that the weights are stored in.
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

_Q8 = gguf.GGMLQuantizationType.Q8_0
_F32 = gguf.GGMLQuantizationType.F32


def convert(folder: Path, target: Path) -> Generator[float, None, None]:
    """Yields the share done after each tensor, so that the caller can show progress or give up."""
    config = _read(folder / "config.json")
    weights = folder / "model.safetensors"
    with safe_open(weights, "numpy") as file:
        shapes = {name: file.get_slice(name).get_shape() for name in file.keys()}  # noqa: SIM118
    kinds = {name: _Q8 if len(shape) == 2 else _F32 for name, shape in shapes.items()}
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    with closing(gguf.GGUFWriter(target, "llama")) as writer:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        for name, shape in shapes.items():
            size = math.prod(gguf.quant_shape_to_byte_shape(shape, kinds[name]))
            new_name = names.get_name(name, try_suffixes=(".weight",)) or name
            writer.add_tensor_info(new_name, shape, np.dtype(np.float32), size, kinds[name])
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, name in enumerate(shapes, 1):
            # Opened afresh each time: the pages of an open file would all stay in memory.
            with safe_open(weights, "numpy") as file:
                tensor = file.get_tensor(name).astype(np.float32)
            if count := heads.get(name.split(".")[-2]):
                tensor = _interleave(tensor, count)
            writer.write_tensor_data(gguf.quantize(tensor, kinds[name]))
            yield done / len(shapes)


def _interleave(rows: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """llama.cpp rotates neighbouring rows of a head together, where transformers pairs its two halves."""
    halves = rows.reshape(heads, 2, -1, rows.shape[1])
    return halves.transpose(0, 2, 1, 3).reshape(rows.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read(folder / "tokenizer_config.json")["chat_template"])


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
