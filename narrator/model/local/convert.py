"""Turns the safetensors of SmolLM2 or SmolLM3 into the 8-bit GGUF file that llama.cpp runs, one tensor at a time."""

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
# llama.cpp's name for the way that each architecture splits text before it looks for tokens.
_SPLITTERS = {"llama": "smollm", "smollm3": "llama-bpe"}


def convert(folder: Path, target: Path) -> Generator[float, None, None]:
    """Yields the share done after each tensor, so that the caller can show progress or give up."""
    config = _read(folder / "config.json")
    shapes, shards = {}, {}
    for shard in sorted(folder.glob("model*.safetensors")):
        with safe_open(shard, "numpy") as file:
            for name in file.keys():  # noqa: SIM118
                shapes[name], shards[name] = file.get_slice(name).get_shape(), shard
    kinds = {name: _Q8 if len(shape) == 2 else _F32 for name, shape in shapes.items()}
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

    with closing(gguf.GGUFWriter(target, config["model_type"])) as writer:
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
            with safe_open(shards[name], "numpy") as file:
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
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    inline = _read(folder / "tokenizer_config.json").get("chat_template")
    writer.add_chat_template(inline or (folder / "chat_template.jinja").read_text("utf-8"))


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
