from ctypes import c_void_p, c_long, c_int
import torch
import math
import random
import os
import tempfile
from math import inf, nan
from cmath import nanj
from torch._inductor.hooks import run_intermediate_hooks
from torch._inductor.utils import maybe_profile
from torch._inductor.codegen.memory_planning import _align as align
from torch import device, empty_strided
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.select_algorithm import extern_kernels
from torch._C._dynamo.guards import copy_if_misaligned
import triton
import triton.language as tl
from torch._inductor.runtime.triton_heuristics import start_graph, end_graph
from torch._C import _cuda_getCurrentRawStream as get_raw_stream

aten = torch.ops.aten
inductor_ops = torch.ops.inductor
_quantized = torch.ops._quantized
assert_size_stride = torch._C._dynamo.guards.assert_size_stride
assert_size_stride_grouped = torch._C._dynamo.guards.assert_size_stride_grouped
assert_alignment = torch._C._dynamo.guards.assert_alignment
empty_strided_cpu = torch._C._dynamo.guards._empty_strided_cpu
empty_strided_cpu_pinned = torch._C._dynamo.guards._empty_strided_cpu_pinned
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
empty_strided_xpu = torch._C._dynamo.guards._empty_strided_xpu
empty_strided_mtia = torch._C._dynamo.guards._empty_strided_mtia
reinterpret_tensor = torch._C._dynamo.guards._reinterpret_tensor
alloc_from_pool = torch.ops.inductor._alloc_from_pool
async_compile = AsyncCompile()
empty_strided_p2p = torch._C._distributed_c10d._SymmetricMemory.empty_strided_p2p


triton_per_fused__to_copy_amax_constant_pad_nd_view_0 = async_compile.triton('triton_per_fused__to_copy_amax_constant_pad_nd_view_0', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'out_ptr0': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_amax_constant_pad_nd_view_0', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 1, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 16032, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_amax_constant_pad_nd_view_0(in_ptr0, out_ptr0, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp5 = tl.broadcast_to(tmp4, [XBLOCK, R0_BLOCK])
    tmp7 = tl.where(xmask, tmp5, float("-inf"))
    tmp8 = triton_helpers.max2(tmp7, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x3), tmp8, xmask)
''', device_str='cuda')


triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1 = async_compile.triton('triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'out_ptr0': '*fp32', 'out_ptr1': '*fp32', 'out_ptr3': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 3, 'num_store': 3, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 64, 'r0_': 8016}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1(in_ptr0, in_ptr1, in_ptr2, out_ptr0, out_ptr1, out_ptr3, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp2 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp1 = tl.broadcast_to(tmp0, [XBLOCK, R0_BLOCK])
        tmp3 = tl.maximum(_tmp2, tmp1, tl.PropagateNan.ALL)
        _tmp2 = tl.where(r0_mask & xmask, tmp3, _tmp2)
    tmp2 = triton_helpers.max2(_tmp2, 1)[:, None]
    tl.store(out_ptr0 + (x0), tmp2, xmask)
    tmp4 = tl.load(in_ptr1 + (x0), xmask)
    tmp22 = tl.load(in_ptr2 + (x0), xmask)
    tmp5 = tl.full([1, 1], 0.0, tl.float32)
    tmp6 = tl.maximum(tmp4, tmp5, tl.PropagateNan.ALL)
    tmp7 = tl.full([1, 1], 1e-05, tl.float32)
    tmp8 = tmp6 < tmp7
    tmp9 = tl.full([1, 1], 1.0, tl.float32)
    tmp10 = tmp6 != tmp9
    tmp11 = tmp8 & tmp10
    tmp12 = tl.full([1, 1], False, tl.int1)
    tmp13 = tmp12 | tmp11
    tmp14 = tmp13 == 0
    tmp15 = tmp14 & tmp10
    tmp16 = tl.where(tmp15, tmp6, tmp9)
    tmp17 = (tmp9 / tmp16)
    tmp18 = tl.full([1, 1], 1e-30, tl.float32)
    tmp19 = tl.maximum(tmp17, tmp18, tl.PropagateNan.ALL)
    tmp20 = tl.full([1, 1], 1e+30, tl.float32)
    tmp21 = tl.minimum(tmp19, tmp20, tl.PropagateNan.ALL)
    tmp23 = tl.maximum(tmp22, tmp5, tl.PropagateNan.ALL)
    tmp24 = tl.minimum(tmp23, tmp9, tl.PropagateNan.ALL)
    tmp25 = tmp24 != tmp9
    tmp26 = tmp14 & tmp25
    tmp27 = tl.full([1, 1], float("inf"), tl.float32)
    tmp28 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp29 = tl.where(tmp26, tmp27, tmp28)
    tmp30 = tmp29 != tmp28
    tmp31 = tmp30 == 0
    tmp32 = libdevice.isnan(tmp24).to(tl.int1)
    tmp33 = libdevice.isnan(tmp6).to(tl.int1)
    tmp34 = tl.full([1, 1], float("nan"), tl.float32)
    tmp35 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp36 = tl.where(tmp33, tmp34, tmp35)
    tmp37 = tl.where(tmp32, tmp34, tmp36)
    tmp38 = tl.where(tmp31, tmp34, tmp37)
    tmp39 = tmp2 >= tmp38
    tmp40 = tmp21 > tmp5
    tmp41 = tmp39 & tmp40
    tmp42 = tmp41 == 0
    tmp43 = tl.where(tmp42, tmp34, tmp38)
    tl.store(out_ptr1 + (x0), tmp21, xmask)
    tl.store(out_ptr3 + (x0), tmp43, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2 = async_compile.triton('triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'out_ptr0': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 4, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 32064, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2(in_ptr0, in_ptr1, in_ptr2, in_ptr3, out_ptr0, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp7 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp10 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tmp4 >= tmp5
    tmp8 = tmp4 == tmp7
    tmp9 = tmp4 - tmp7
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1, 1], 0.0, tl.float32)
    tmp13 = tl.where(tmp8, tmp12, tmp11)
    tmp14 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp15 = tmp13 * tmp14
    tmp16 = libdevice.exp2(tmp15)
    tmp17 = tl.where(tmp6, tmp16, tmp12)
    tmp18 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp19 = tmp17 * tmp18
    tmp20 = libdevice.nearbyint(tmp19)
    tmp21 = tmp20.to(tl.int64)
    tmp22 = tl.broadcast_to(tmp21, [XBLOCK, R0_BLOCK])
    tmp24 = tl.where(xmask, tmp22, 0)
    tmp25 = tl.sum(tmp24, 1)[:, None].to(tl.int64)
    tl.store(out_ptr0 + (x3), tmp25, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3 = async_compile.triton('triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*fp32', 'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*i64', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*fp32', 'out_ptr2': '*fp32', 'out_ptr3': '*i32', 'out_ptr4': '*i32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 4, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 104, 'r0_': 24048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr2, out_ptr3, out_ptr4, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp1 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last')
    _tmp7 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp3 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tmp0 >= tmp1
        tmp4 = tl.full([1, 1], 0, tl.int64)
        tmp5 = tl.where(tmp2, tmp3, tmp4)
        tmp6 = tl.broadcast_to(tmp5, [XBLOCK, R0_BLOCK])
        tmp8 = _tmp7 + tmp6
        _tmp7 = tl.where(r0_mask & xmask, tmp8, _tmp7)
    tmp7 = tl.sum(_tmp7, 1)[:, None]
    tmp9 = tl.load(in_ptr3 + (x0), xmask)
    tmp10 = tl.load(in_ptr4 + (x0), xmask)
    tmp26 = tl.load(in_ptr5 + (x0), xmask)
    tmp51 = tl.load(in_ptr6 + (x0), xmask)
    tmp11 = tl.full([1, 1], 0.0, tl.float32)
    tmp12 = tl.maximum(tmp10, tmp11, tl.PropagateNan.ALL)
    tmp13 = tl.full([1, 1], 1.0, tl.float32)
    tmp14 = tl.minimum(tmp12, tmp13, tl.PropagateNan.ALL)
    tmp15 = tmp13 - tmp14
    tmp16 = tl.maximum(tmp15, tmp11, tl.PropagateNan.ALL)
    tmp17 = tmp7.to(tl.float32)
    tmp18 = tl.full([1, 1], 3.637978807091713e-12, tl.float32)
    tmp19 = tmp17 * tmp18
    tmp20 = tl.maximum(tmp19, tmp13, tl.PropagateNan.ALL)
    tmp21 = tmp16 * tmp20
    tmp22 = (2*ks1).to(tl.float32)
    tmp23 = (tmp22).to(tl.float32)
    tmp24 = (tmp21 / tmp23)
    tmp25 = tl_math.log(tmp24)
    tmp27 = (tmp25 / tmp26)
    tmp28 = tmp9 + tmp27
    tmp29 = tmp28.to(tl.int32, bitcast=True)
    tmp30 = tl.full([1, 1], 2147483647, tl.int32)
    tmp31 = tmp29 & tmp30
    tmp32 = tl.full([1, 1], 31, tl.int32)
    tmp33 = tmp29 >> tmp32
    tmp34 = tmp31 ^ tmp33
    tmp35 = tmp34 - tmp33
    tmp36 = tl.full([1, 1], 1, tl.int32)
    tmp37 = tmp35 + tmp36
    tmp38 = tl.full([1, 1], 0, tl.int32)
    tmp39 = tmp37 < tmp38
    tmp40 = tl_math.abs(tmp37)
    tmp41 = tmp40.to(tl.float32, bitcast=True)
    tmp42 = -tmp41
    tmp43 = tl.where(tmp39, tmp42, tmp41)
    tmp44 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp45 = tmp27 == tmp44
    tmp46 = tmp28 - tmp9
    tmp47 = tmp46 < tmp27
    tmp48 = tl.where(tmp47, tmp43, tmp28)
    tmp49 = tl.where(tmp45, tmp27, tmp48)
    tmp50 = tl.minimum(tmp49, tmp9, tl.PropagateNan.ALL)
    tmp52 = tl.maximum(tmp51, tmp11, tl.PropagateNan.ALL)
    tmp53 = tl.full([1, 1], 1e-05, tl.float32)
    tmp54 = tmp52 < tmp53
    tmp55 = tmp52 != tmp13
    tmp56 = tmp54 & tmp55
    tmp57 = tl.full([1, 1], False, tl.int1)
    tmp58 = tmp57 | tmp56
    tmp59 = tmp58 == 0
    tmp60 = tmp14 != tmp13
    tmp61 = tmp59 & tmp60
    tmp62 = tl.full([1, 1], float("inf"), tl.float32)
    tmp63 = tl.where(tmp61, tmp62, tmp44)
    tmp64 = tl.minimum(tmp50, tmp63, tl.PropagateNan.ALL)
    tmp65 = tmp63 != tmp44
    tmp66 = tmp14 >= tmp13
    tmp67 = tmp14 * tmp20
    tmp68 = tl.where(tmp66, tmp62, tmp67)
    tmp69 = tl.full([1, 1], 1e-10, tl.float32)
    tmp70 = tl.maximum(tmp68, tmp69, tl.PropagateNan.ALL)
    tmp71 = tl.where(tmp65, tmp70, tmp62)
    tmp72 = libdevice.isnan(tmp14).to(tl.int1)
    tmp73 = libdevice.isnan(tmp52).to(tl.int1)
    tmp74 = tl.full([1, 1], float("nan"), tl.float32)
    tmp75 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp76 = tl.where(tmp73, tmp74, tmp75)
    tmp77 = tl.where(tmp72, tmp74, tmp76)
    tmp78 = tl.where(tmp65, tmp64, tmp44)
    tmp79 = tl.maximum(tmp77, tmp78, tl.PropagateNan.ALL)
    tmp80 = tmp79.to(tl.int32, bitcast=True)
    tmp81 = tmp80 & tmp30
    tmp82 = tmp80 >> tmp32
    tl.store(in_out_ptr0 + (x0), tmp64, xmask)
    tl.store(out_ptr2 + (x0), tmp71, xmask)
    tl.store(out_ptr3 + (x0), tmp81, xmask)
    tl.store(out_ptr4 + (x0), tmp82, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4 = async_compile.triton('triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*i32', 'in_ptr2': '*i32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 5, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, out_ptr3, out_ptr4, out_ptr5, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp6 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp20 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp23 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp7 = tmp5 ^ tmp6
    tmp8 = tmp7 - tmp6
    tmp9 = tmp8.to(tl.int64)
    tmp10 = tl.full([1, 1], -1073741824, tl.int64)
    tmp11 = tl.maximum(tmp10, tmp9, tl.PropagateNan.ALL)
    tmp12 = tl.full([1, 1], 0, tl.int64)
    tmp13 = tmp11 < tmp12
    tmp14 = tl_math.abs(tmp11)
    tmp15 = tmp14.to(tl.int32)
    tmp16 = tmp15.to(tl.float32, bitcast=True)
    tmp17 = -tmp16
    tmp18 = tl.where(tmp13, tmp17, tmp16)
    tmp19 = tmp4 >= tmp18
    tmp21 = tmp4 == tmp20
    tmp22 = tmp4 - tmp20
    tmp24 = tmp22 * tmp23
    tmp25 = tl.full([1, 1], 0.0, tl.float32)
    tmp26 = tl.where(tmp21, tmp25, tmp24)
    tmp27 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp28 = tmp26 * tmp27
    tmp29 = libdevice.exp2(tmp28)
    tmp30 = tl.where(tmp19, tmp29, tmp25)
    tmp31 = tl.maximum(tmp12, tmp9, tl.PropagateNan.ALL)
    tmp32 = tmp31 < tmp12
    tmp33 = tl_math.abs(tmp31)
    tmp34 = tmp33.to(tl.int32)
    tmp35 = tmp34.to(tl.float32, bitcast=True)
    tmp36 = -tmp35
    tmp37 = tl.where(tmp32, tmp36, tmp35)
    tmp38 = tmp4 >= tmp37
    tmp39 = tl.where(tmp38, tmp29, tmp25)
    tmp40 = tl.full([1, 1], 1073741824, tl.int64)
    tmp41 = tl.maximum(tmp40, tmp9, tl.PropagateNan.ALL)
    tmp42 = tmp41 < tmp12
    tmp43 = tl_math.abs(tmp41)
    tmp44 = tmp43.to(tl.int32)
    tmp45 = tmp44.to(tl.float32, bitcast=True)
    tmp46 = -tmp45
    tmp47 = tl.where(tmp42, tmp46, tmp45)
    tmp48 = tmp4 >= tmp47
    tmp49 = tl.where(tmp48, tmp29, tmp25)
    tmp50 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp51 = tmp30 * tmp50
    tmp52 = libdevice.nearbyint(tmp51)
    tmp53 = tmp52.to(tl.int64)
    tmp54 = tl.broadcast_to(tmp53, [XBLOCK, R0_BLOCK])
    tmp56 = tl.where(xmask, tmp54, 0)
    tmp57 = tl.sum(tmp56, 1)[:, None].to(tl.int64)
    tmp58 = tmp39 * tmp50
    tmp59 = libdevice.nearbyint(tmp58)
    tmp60 = tmp59.to(tl.int64)
    tmp61 = tl.broadcast_to(tmp60, [XBLOCK, R0_BLOCK])
    tmp63 = tl.where(xmask, tmp61, 0)
    tmp64 = tl.sum(tmp63, 1)[:, None].to(tl.int64)
    tmp65 = tmp49 * tmp50
    tmp66 = libdevice.nearbyint(tmp65)
    tmp67 = tmp66.to(tl.int64)
    tmp68 = tl.broadcast_to(tmp67, [XBLOCK, R0_BLOCK])
    tmp70 = tl.where(xmask, tmp68, 0)
    tmp71 = tl.sum(tmp70, 1)[:, None].to(tl.int64)
    tl.store(out_ptr3 + (x3), tmp57, xmask)
    tl.store(out_ptr4 + (x3), tmp64, xmask)
    tl.store(out_ptr5 + (x3), tmp71, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5 = async_compile.triton('triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*fp32', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*i64', 'in_ptr5': '*i64', 'in_ptr6': '*i64', 'in_ptr7': '*fp32', 'in_ptr8': '*i32', 'in_ptr9': '*i32', 'out_ptr0': '*i1', 'out_ptr2': '*i64', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]], (13,): [['tt.divisibility', 16]], (14,): [['tt.divisibility', 16]], (15,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 10, 'num_store': 6, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 208, 'r0_': 60120}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, in_ptr7, in_ptr8, in_ptr9, out_ptr0, out_ptr2, out_ptr3, out_ptr4, out_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp1 = tl.load(in_ptr1 + (x0), xmask, eviction_policy='evict_last')
    tmp7 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp27 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    _tmp35 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp40 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp45 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp31 = tl.load(in_ptr4 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp37 = tl.load(in_ptr5 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp42 = tl.load(in_ptr6 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0.0, tl.float32)
        tmp3 = tl.maximum(tmp1, tmp2, tl.PropagateNan.ALL)
        tmp4 = tl.full([1, 1], 1.0, tl.float32)
        tmp5 = tl.minimum(tmp3, tmp4, tl.PropagateNan.ALL)
        tmp6 = libdevice.isnan(tmp5).to(tl.int1)
        tmp8 = tl.maximum(tmp7, tmp2, tl.PropagateNan.ALL)
        tmp9 = libdevice.isnan(tmp8).to(tl.int1)
        tmp10 = tl.full([1, 1], float("nan"), tl.float32)
        tmp11 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
        tmp12 = tl.where(tmp9, tmp10, tmp11)
        tmp13 = tl.where(tmp6, tmp10, tmp12)
        tmp14 = tl.full([1, 1], 1e-05, tl.float32)
        tmp15 = tmp8 < tmp14
        tmp16 = tmp8 != tmp4
        tmp17 = tmp15 & tmp16
        tmp18 = tl.full([1, 1], False, tl.int1)
        tmp19 = tmp18 | tmp17
        tmp20 = tmp19 == 0
        tmp21 = tmp5 != tmp4
        tmp22 = tmp20 & tmp21
        tmp23 = tl.full([1, 1], float("inf"), tl.float32)
        tmp24 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp25 = tl.where(tmp22, tmp23, tmp24)
        tmp26 = tmp25 != tmp24
        tmp28 = tl.where(tmp26, tmp27, tmp24)
        tmp29 = tl.maximum(tmp13, tmp28, tl.PropagateNan.ALL)
        tmp30 = tmp0 >= tmp29
        tmp32 = tl.full([1, 1], 0, tl.int64)
        tmp33 = tl.where(tmp30, tmp31, tmp32)
        tmp34 = tl.broadcast_to(tmp33, [XBLOCK, R0_BLOCK])
        tmp36 = _tmp35 + tmp34
        _tmp35 = tl.where(r0_mask & xmask, tmp36, _tmp35)
        tmp38 = tl.where(tmp30, tmp37, tmp32)
        tmp39 = tl.broadcast_to(tmp38, [XBLOCK, R0_BLOCK])
        tmp41 = _tmp40 + tmp39
        _tmp40 = tl.where(r0_mask & xmask, tmp41, _tmp40)
        tmp43 = tl.where(tmp30, tmp42, tmp32)
        tmp44 = tl.broadcast_to(tmp43, [XBLOCK, R0_BLOCK])
        tmp46 = _tmp45 + tmp44
        _tmp45 = tl.where(r0_mask & xmask, tmp46, _tmp45)
        tl.store(out_ptr0 + (r0_1 + ks0*x0), tmp30, r0_mask & xmask)
    tmp35 = tl.sum(_tmp35, 1)[:, None]
    tmp40 = tl.sum(_tmp40, 1)[:, None]
    tmp45 = tl.sum(_tmp45, 1)[:, None]
    tl.store(out_ptr2 + (x0), tmp45, xmask)
    tmp47 = tl.load(in_ptr7 + (x0), xmask)
    tmp83 = tl.load(in_ptr8 + (x0), xmask)
    tmp84 = tl.load(in_ptr9 + (x0), xmask)
    tmp48 = tl.full([1, 1], float("inf"), tl.float32)
    tmp49 = tmp47 < tmp48
    tmp50 = tmp47 == tmp48
    tmp51 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp52 = tmp47 == tmp51
    tmp53 = libdevice.isnan(tmp47).to(tl.int1)
    tmp54 = tl.full([1, 1], 0.0, tl.float32)
    tmp55 = tl.where(tmp53, tmp54, tmp47)
    tmp56 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp57 = tl.where(tmp52, tmp56, tmp55)
    tmp58 = tl.where(tmp50, tmp54, tmp57)
    tmp59 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp60 = tl.minimum(tmp58, tmp59, tl.PropagateNan.ALL)
    tmp61 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp62 = tmp60 * tmp61
    tmp63 = libdevice.ceil(tmp62)
    tmp64 = tmp63.to(tl.int64)
    tmp65 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp66 = tl.where(tmp49, tmp64, tmp65)
    tmp67 = tmp35 >= tmp66
    tmp68 = tmp67.to(tl.int64)
    tmp69 = tl.full([1, 1], 30, tl.int64)
    tmp70 = tmp68 << tmp69
    tmp71 = tl.full([1, 1], -2147483648, tl.int64)
    tmp72 = tmp71 + tmp70
    tmp73 = tmp40 >= tmp66
    tmp74 = tmp73.to(tl.int64)
    tmp75 = tmp74 << tmp69
    tmp76 = tmp72 + tmp75
    tmp77 = tmp45 >= tmp66
    tmp78 = tmp77.to(tl.int64)
    tmp79 = tmp78 << tmp69
    tmp80 = tmp76 + tmp79
    tmp81 = tl.full([1, 1], 268435456, tl.int64)
    tmp82 = tmp80 + tmp81
    tmp85 = tmp83 ^ tmp84
    tmp86 = tmp85 - tmp84
    tmp87 = tmp86.to(tl.int64)
    tmp88 = tl.maximum(tmp82, tmp87, tl.PropagateNan.ALL)
    tmp89 = tl.full([1, 1], 536870912, tl.int64)
    tmp90 = tmp80 + tmp89
    tmp91 = tl.maximum(tmp90, tmp87, tl.PropagateNan.ALL)
    tmp92 = tl.full([1, 1], 805306368, tl.int64)
    tmp93 = tmp80 + tmp92
    tmp94 = tl.maximum(tmp93, tmp87, tl.PropagateNan.ALL)
    tl.store(in_out_ptr0 + (x0), tmp76, xmask)
    tl.store(out_ptr3 + (x0), tmp88, xmask)
    tl.store(out_ptr4 + (x0), tmp91, xmask)
    tl.store(out_ptr5 + (x0), tmp94, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6 = async_compile.triton('triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*i64', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*i64', 'in_ptr5': '*i64', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 6, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr3, out_ptr4, out_ptr5, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp14 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp17 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp29 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp41 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tl.full([1, 1], 0, tl.int64)
    tmp7 = tmp5 < tmp6
    tmp8 = tl_math.abs(tmp5)
    tmp9 = tmp8.to(tl.int32)
    tmp10 = tmp9.to(tl.float32, bitcast=True)
    tmp11 = -tmp10
    tmp12 = tl.where(tmp7, tmp11, tmp10)
    tmp13 = tmp4 >= tmp12
    tmp15 = tmp4 == tmp14
    tmp16 = tmp4 - tmp14
    tmp18 = tmp16 * tmp17
    tmp19 = tl.full([1, 1], 0.0, tl.float32)
    tmp20 = tl.where(tmp15, tmp19, tmp18)
    tmp21 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp22 = tmp20 * tmp21
    tmp23 = libdevice.exp2(tmp22)
    tmp24 = tl.where(tmp13, tmp23, tmp19)
    tmp25 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp26 = tmp24 * tmp25
    tmp27 = libdevice.nearbyint(tmp26)
    tmp28 = tmp27.to(tl.int64)
    tmp30 = tmp29 < tmp6
    tmp31 = tl_math.abs(tmp29)
    tmp32 = tmp31.to(tl.int32)
    tmp33 = tmp32.to(tl.float32, bitcast=True)
    tmp34 = -tmp33
    tmp35 = tl.where(tmp30, tmp34, tmp33)
    tmp36 = tmp4 >= tmp35
    tmp37 = tl.where(tmp36, tmp23, tmp19)
    tmp38 = tmp37 * tmp25
    tmp39 = libdevice.nearbyint(tmp38)
    tmp40 = tmp39.to(tl.int64)
    tmp42 = tmp41 < tmp6
    tmp43 = tl_math.abs(tmp41)
    tmp44 = tmp43.to(tl.int32)
    tmp45 = tmp44.to(tl.float32, bitcast=True)
    tmp46 = -tmp45
    tmp47 = tl.where(tmp42, tmp46, tmp45)
    tmp48 = tmp4 >= tmp47
    tmp49 = tl.where(tmp48, tmp23, tmp19)
    tmp50 = tmp49 * tmp25
    tmp51 = libdevice.nearbyint(tmp50)
    tmp52 = tmp51.to(tl.int64)
    tmp53 = tl.broadcast_to(tmp28, [XBLOCK, R0_BLOCK])
    tmp55 = tl.where(xmask, tmp53, 0)
    tmp56 = tl.sum(tmp55, 1)[:, None].to(tl.int64)
    tmp57 = tl.broadcast_to(tmp40, [XBLOCK, R0_BLOCK])
    tmp59 = tl.where(xmask, tmp57, 0)
    tmp60 = tl.sum(tmp59, 1)[:, None].to(tl.int64)
    tmp61 = tl.broadcast_to(tmp52, [XBLOCK, R0_BLOCK])
    tmp63 = tl.where(xmask, tmp61, 0)
    tmp64 = tl.sum(tmp63, 1)[:, None].to(tl.int64)
    tl.store(out_ptr3 + (x3), tmp56, xmask)
    tl.store(out_ptr4 + (x3), tmp60, xmask)
    tl.store(out_ptr5 + (x3), tmp64, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7 = async_compile.triton('triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*i64', 'in_ptr5': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 72, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp19 = tl.load(in_ptr5 + (x0), xmask)
    tmp20 = tl.full([1, 1], float("inf"), tl.float32)
    tmp21 = tmp19 < tmp20
    tmp22 = tmp19 == tmp20
    tmp23 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp24 = tmp19 == tmp23
    tmp25 = libdevice.isnan(tmp19).to(tl.int1)
    tmp26 = tl.full([1, 1], 0.0, tl.float32)
    tmp27 = tl.where(tmp25, tmp26, tmp19)
    tmp28 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp29 = tl.where(tmp24, tmp28, tmp27)
    tmp30 = tl.where(tmp22, tmp26, tmp29)
    tmp31 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp32 = tl.minimum(tmp30, tmp31, tl.PropagateNan.ALL)
    tmp33 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp34 = tmp32 * tmp33
    tmp35 = libdevice.ceil(tmp34)
    tmp36 = tmp35.to(tl.int64)
    tmp37 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp38 = tl.where(tmp21, tmp36, tmp37)
    tmp39 = tmp18 >= tmp38
    tmp40 = tmp39.to(tl.int64)
    tmp41 = tl.full([1, 1], 30, tl.int64)
    tmp42 = tmp40 << tmp41
    tmp43 = tmp17 + tmp42
    tmp44 = tmp5 >= tmp38
    tmp45 = tmp44.to(tl.int64)
    tmp46 = tl.full([1, 1], 28, tl.int64)
    tmp47 = tmp45 << tmp46
    tmp48 = tmp43 + tmp47
    tmp49 = tmp10 >= tmp38
    tmp50 = tmp49.to(tl.int64)
    tmp51 = tmp50 << tmp46
    tmp52 = tmp48 + tmp51
    tmp53 = tmp15 >= tmp38
    tmp54 = tmp53.to(tl.int64)
    tmp55 = tmp54 << tmp46
    tmp56 = tmp52 + tmp55
    tl.store(in_out_ptr0 + (x0), tmp56, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8 = async_compile.triton('triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*i64', 'in_ptr2': '*i32', 'in_ptr3': '*i32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 6, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr3, out_ptr4, out_ptr5, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp8 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp9 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp22 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp25 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tl.full([1, 1], 67108864, tl.int64)
    tmp7 = tmp5 + tmp6
    tmp10 = tmp8 ^ tmp9
    tmp11 = tmp10 - tmp9
    tmp12 = tmp11.to(tl.int64)
    tmp13 = tl.maximum(tmp7, tmp12, tl.PropagateNan.ALL)
    tmp14 = tl.full([1, 1], 0, tl.int64)
    tmp15 = tmp13 < tmp14
    tmp16 = tl_math.abs(tmp13)
    tmp17 = tmp16.to(tl.int32)
    tmp18 = tmp17.to(tl.float32, bitcast=True)
    tmp19 = -tmp18
    tmp20 = tl.where(tmp15, tmp19, tmp18)
    tmp21 = tmp4 >= tmp20
    tmp23 = tmp4 == tmp22
    tmp24 = tmp4 - tmp22
    tmp26 = tmp24 * tmp25
    tmp27 = tl.full([1, 1], 0.0, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp30 = tmp28 * tmp29
    tmp31 = libdevice.exp2(tmp30)
    tmp32 = tl.where(tmp21, tmp31, tmp27)
    tmp33 = tl.full([1, 1], 134217728, tl.int64)
    tmp34 = tmp5 + tmp33
    tmp35 = tl.maximum(tmp34, tmp12, tl.PropagateNan.ALL)
    tmp36 = tmp35 < tmp14
    tmp37 = tl_math.abs(tmp35)
    tmp38 = tmp37.to(tl.int32)
    tmp39 = tmp38.to(tl.float32, bitcast=True)
    tmp40 = -tmp39
    tmp41 = tl.where(tmp36, tmp40, tmp39)
    tmp42 = tmp4 >= tmp41
    tmp43 = tl.where(tmp42, tmp31, tmp27)
    tmp44 = tl.full([1, 1], 201326592, tl.int64)
    tmp45 = tmp5 + tmp44
    tmp46 = tl.maximum(tmp45, tmp12, tl.PropagateNan.ALL)
    tmp47 = tmp46 < tmp14
    tmp48 = tl_math.abs(tmp46)
    tmp49 = tmp48.to(tl.int32)
    tmp50 = tmp49.to(tl.float32, bitcast=True)
    tmp51 = -tmp50
    tmp52 = tl.where(tmp47, tmp51, tmp50)
    tmp53 = tmp4 >= tmp52
    tmp54 = tl.where(tmp53, tmp31, tmp27)
    tmp55 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp56 = tmp32 * tmp55
    tmp57 = libdevice.nearbyint(tmp56)
    tmp58 = tmp57.to(tl.int64)
    tmp59 = tl.broadcast_to(tmp58, [XBLOCK, R0_BLOCK])
    tmp61 = tl.where(xmask, tmp59, 0)
    tmp62 = tl.sum(tmp61, 1)[:, None].to(tl.int64)
    tmp63 = tmp43 * tmp55
    tmp64 = libdevice.nearbyint(tmp63)
    tmp65 = tmp64.to(tl.int64)
    tmp66 = tl.broadcast_to(tmp65, [XBLOCK, R0_BLOCK])
    tmp68 = tl.where(xmask, tmp66, 0)
    tmp69 = tl.sum(tmp68, 1)[:, None].to(tl.int64)
    tmp70 = tmp54 * tmp55
    tmp71 = libdevice.nearbyint(tmp70)
    tmp72 = tmp71.to(tl.int64)
    tmp73 = tl.broadcast_to(tmp72, [XBLOCK, R0_BLOCK])
    tmp75 = tl.where(xmask, tmp73, 0)
    tmp76 = tl.sum(tmp75, 1)[:, None].to(tl.int64)
    tl.store(out_ptr3 + (x3), tmp62, xmask)
    tl.store(out_ptr4 + (x3), tmp69, xmask)
    tl.store(out_ptr5 + (x3), tmp76, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9 = async_compile.triton('triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*fp32', 'in_ptr5': '*i32', 'in_ptr6': '*i32', 'out_ptr2': '*i64', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 8, 'num_store': 5, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 200, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr2, out_ptr3, out_ptr4, out_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tl.store(out_ptr2 + (x0), tmp15, xmask)
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp53 = tl.load(in_ptr5 + (x0), xmask)
    tmp54 = tl.load(in_ptr6 + (x0), xmask)
    tmp19 = tl.full([1, 1], float("inf"), tl.float32)
    tmp20 = tmp18 < tmp19
    tmp21 = tmp18 == tmp19
    tmp22 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp23 = tmp18 == tmp22
    tmp24 = libdevice.isnan(tmp18).to(tl.int1)
    tmp25 = tl.full([1, 1], 0.0, tl.float32)
    tmp26 = tl.where(tmp24, tmp25, tmp18)
    tmp27 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.where(tmp21, tmp25, tmp28)
    tmp30 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp31 = tl.minimum(tmp29, tmp30, tl.PropagateNan.ALL)
    tmp32 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp33 = tmp31 * tmp32
    tmp34 = libdevice.ceil(tmp33)
    tmp35 = tmp34.to(tl.int64)
    tmp36 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp37 = tl.where(tmp20, tmp35, tmp36)
    tmp38 = tmp5 >= tmp37
    tmp39 = tmp38.to(tl.int64)
    tmp40 = tl.full([1, 1], 26, tl.int64)
    tmp41 = tmp39 << tmp40
    tmp42 = tmp17 + tmp41
    tmp43 = tmp10 >= tmp37
    tmp44 = tmp43.to(tl.int64)
    tmp45 = tmp44 << tmp40
    tmp46 = tmp42 + tmp45
    tmp47 = tmp15 >= tmp37
    tmp48 = tmp47.to(tl.int64)
    tmp49 = tmp48 << tmp40
    tmp50 = tmp46 + tmp49
    tmp51 = tl.full([1, 1], 16777216, tl.int64)
    tmp52 = tmp50 + tmp51
    tmp55 = tmp53 ^ tmp54
    tmp56 = tmp55 - tmp54
    tmp57 = tmp56.to(tl.int64)
    tmp58 = tl.maximum(tmp52, tmp57, tl.PropagateNan.ALL)
    tmp59 = tl.full([1, 1], 33554432, tl.int64)
    tmp60 = tmp50 + tmp59
    tmp61 = tl.maximum(tmp60, tmp57, tl.PropagateNan.ALL)
    tmp62 = tl.full([1, 1], 50331648, tl.int64)
    tmp63 = tmp50 + tmp62
    tmp64 = tl.maximum(tmp63, tmp57, tl.PropagateNan.ALL)
    tl.store(in_out_ptr0 + (x0), tmp46, xmask)
    tl.store(out_ptr3 + (x0), tmp58, xmask)
    tl.store(out_ptr4 + (x0), tmp61, xmask)
    tl.store(out_ptr5 + (x0), tmp64, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10 = async_compile.triton('triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*i64', 'in_ptr5': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 72, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp19 = tl.load(in_ptr5 + (x0), xmask)
    tmp20 = tl.full([1, 1], float("inf"), tl.float32)
    tmp21 = tmp19 < tmp20
    tmp22 = tmp19 == tmp20
    tmp23 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp24 = tmp19 == tmp23
    tmp25 = libdevice.isnan(tmp19).to(tl.int1)
    tmp26 = tl.full([1, 1], 0.0, tl.float32)
    tmp27 = tl.where(tmp25, tmp26, tmp19)
    tmp28 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp29 = tl.where(tmp24, tmp28, tmp27)
    tmp30 = tl.where(tmp22, tmp26, tmp29)
    tmp31 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp32 = tl.minimum(tmp30, tmp31, tl.PropagateNan.ALL)
    tmp33 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp34 = tmp32 * tmp33
    tmp35 = libdevice.ceil(tmp34)
    tmp36 = tmp35.to(tl.int64)
    tmp37 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp38 = tl.where(tmp21, tmp36, tmp37)
    tmp39 = tmp18 >= tmp38
    tmp40 = tmp39.to(tl.int64)
    tmp41 = tl.full([1, 1], 26, tl.int64)
    tmp42 = tmp40 << tmp41
    tmp43 = tmp17 + tmp42
    tmp44 = tmp5 >= tmp38
    tmp45 = tmp44.to(tl.int64)
    tmp46 = tl.full([1, 1], 24, tl.int64)
    tmp47 = tmp45 << tmp46
    tmp48 = tmp43 + tmp47
    tmp49 = tmp10 >= tmp38
    tmp50 = tmp49.to(tl.int64)
    tmp51 = tmp50 << tmp46
    tmp52 = tmp48 + tmp51
    tmp53 = tmp15 >= tmp38
    tmp54 = tmp53.to(tl.int64)
    tmp55 = tmp54 << tmp46
    tmp56 = tmp52 + tmp55
    tl.store(in_out_ptr0 + (x0), tmp56, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11 = async_compile.triton('triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*i64', 'in_ptr2': '*i32', 'in_ptr3': '*i32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 6, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr3, out_ptr4, out_ptr5, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp8 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp9 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp22 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp25 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tl.full([1, 1], 4194304, tl.int64)
    tmp7 = tmp5 + tmp6
    tmp10 = tmp8 ^ tmp9
    tmp11 = tmp10 - tmp9
    tmp12 = tmp11.to(tl.int64)
    tmp13 = tl.maximum(tmp7, tmp12, tl.PropagateNan.ALL)
    tmp14 = tl.full([1, 1], 0, tl.int64)
    tmp15 = tmp13 < tmp14
    tmp16 = tl_math.abs(tmp13)
    tmp17 = tmp16.to(tl.int32)
    tmp18 = tmp17.to(tl.float32, bitcast=True)
    tmp19 = -tmp18
    tmp20 = tl.where(tmp15, tmp19, tmp18)
    tmp21 = tmp4 >= tmp20
    tmp23 = tmp4 == tmp22
    tmp24 = tmp4 - tmp22
    tmp26 = tmp24 * tmp25
    tmp27 = tl.full([1, 1], 0.0, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp30 = tmp28 * tmp29
    tmp31 = libdevice.exp2(tmp30)
    tmp32 = tl.where(tmp21, tmp31, tmp27)
    tmp33 = tl.full([1, 1], 8388608, tl.int64)
    tmp34 = tmp5 + tmp33
    tmp35 = tl.maximum(tmp34, tmp12, tl.PropagateNan.ALL)
    tmp36 = tmp35 < tmp14
    tmp37 = tl_math.abs(tmp35)
    tmp38 = tmp37.to(tl.int32)
    tmp39 = tmp38.to(tl.float32, bitcast=True)
    tmp40 = -tmp39
    tmp41 = tl.where(tmp36, tmp40, tmp39)
    tmp42 = tmp4 >= tmp41
    tmp43 = tl.where(tmp42, tmp31, tmp27)
    tmp44 = tl.full([1, 1], 12582912, tl.int64)
    tmp45 = tmp5 + tmp44
    tmp46 = tl.maximum(tmp45, tmp12, tl.PropagateNan.ALL)
    tmp47 = tmp46 < tmp14
    tmp48 = tl_math.abs(tmp46)
    tmp49 = tmp48.to(tl.int32)
    tmp50 = tmp49.to(tl.float32, bitcast=True)
    tmp51 = -tmp50
    tmp52 = tl.where(tmp47, tmp51, tmp50)
    tmp53 = tmp4 >= tmp52
    tmp54 = tl.where(tmp53, tmp31, tmp27)
    tmp55 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp56 = tmp32 * tmp55
    tmp57 = libdevice.nearbyint(tmp56)
    tmp58 = tmp57.to(tl.int64)
    tmp59 = tl.broadcast_to(tmp58, [XBLOCK, R0_BLOCK])
    tmp61 = tl.where(xmask, tmp59, 0)
    tmp62 = tl.sum(tmp61, 1)[:, None].to(tl.int64)
    tmp63 = tmp43 * tmp55
    tmp64 = libdevice.nearbyint(tmp63)
    tmp65 = tmp64.to(tl.int64)
    tmp66 = tl.broadcast_to(tmp65, [XBLOCK, R0_BLOCK])
    tmp68 = tl.where(xmask, tmp66, 0)
    tmp69 = tl.sum(tmp68, 1)[:, None].to(tl.int64)
    tmp70 = tmp54 * tmp55
    tmp71 = libdevice.nearbyint(tmp70)
    tmp72 = tmp71.to(tl.int64)
    tmp73 = tl.broadcast_to(tmp72, [XBLOCK, R0_BLOCK])
    tmp75 = tl.where(xmask, tmp73, 0)
    tmp76 = tl.sum(tmp75, 1)[:, None].to(tl.int64)
    tl.store(out_ptr3 + (x3), tmp62, xmask)
    tl.store(out_ptr4 + (x3), tmp69, xmask)
    tl.store(out_ptr5 + (x3), tmp76, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12 = async_compile.triton('triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*fp32', 'in_ptr5': '*i32', 'in_ptr6': '*i32', 'out_ptr2': '*i64', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 8, 'num_store': 5, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 200, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr2, out_ptr3, out_ptr4, out_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tl.store(out_ptr2 + (x0), tmp15, xmask)
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp53 = tl.load(in_ptr5 + (x0), xmask)
    tmp54 = tl.load(in_ptr6 + (x0), xmask)
    tmp19 = tl.full([1, 1], float("inf"), tl.float32)
    tmp20 = tmp18 < tmp19
    tmp21 = tmp18 == tmp19
    tmp22 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp23 = tmp18 == tmp22
    tmp24 = libdevice.isnan(tmp18).to(tl.int1)
    tmp25 = tl.full([1, 1], 0.0, tl.float32)
    tmp26 = tl.where(tmp24, tmp25, tmp18)
    tmp27 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.where(tmp21, tmp25, tmp28)
    tmp30 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp31 = tl.minimum(tmp29, tmp30, tl.PropagateNan.ALL)
    tmp32 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp33 = tmp31 * tmp32
    tmp34 = libdevice.ceil(tmp33)
    tmp35 = tmp34.to(tl.int64)
    tmp36 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp37 = tl.where(tmp20, tmp35, tmp36)
    tmp38 = tmp5 >= tmp37
    tmp39 = tmp38.to(tl.int64)
    tmp40 = tl.full([1, 1], 22, tl.int64)
    tmp41 = tmp39 << tmp40
    tmp42 = tmp17 + tmp41
    tmp43 = tmp10 >= tmp37
    tmp44 = tmp43.to(tl.int64)
    tmp45 = tmp44 << tmp40
    tmp46 = tmp42 + tmp45
    tmp47 = tmp15 >= tmp37
    tmp48 = tmp47.to(tl.int64)
    tmp49 = tmp48 << tmp40
    tmp50 = tmp46 + tmp49
    tmp51 = tl.full([1, 1], 1048576, tl.int64)
    tmp52 = tmp50 + tmp51
    tmp55 = tmp53 ^ tmp54
    tmp56 = tmp55 - tmp54
    tmp57 = tmp56.to(tl.int64)
    tmp58 = tl.maximum(tmp52, tmp57, tl.PropagateNan.ALL)
    tmp59 = tl.full([1, 1], 2097152, tl.int64)
    tmp60 = tmp50 + tmp59
    tmp61 = tl.maximum(tmp60, tmp57, tl.PropagateNan.ALL)
    tmp62 = tl.full([1, 1], 3145728, tl.int64)
    tmp63 = tmp50 + tmp62
    tmp64 = tl.maximum(tmp63, tmp57, tl.PropagateNan.ALL)
    tl.store(in_out_ptr0 + (x0), tmp46, xmask)
    tl.store(out_ptr3 + (x0), tmp58, xmask)
    tl.store(out_ptr4 + (x0), tmp61, xmask)
    tl.store(out_ptr5 + (x0), tmp64, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13 = async_compile.triton('triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*i64', 'in_ptr5': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 7, 'num_store': 1, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 72, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp19 = tl.load(in_ptr5 + (x0), xmask)
    tmp20 = tl.full([1, 1], float("inf"), tl.float32)
    tmp21 = tmp19 < tmp20
    tmp22 = tmp19 == tmp20
    tmp23 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp24 = tmp19 == tmp23
    tmp25 = libdevice.isnan(tmp19).to(tl.int1)
    tmp26 = tl.full([1, 1], 0.0, tl.float32)
    tmp27 = tl.where(tmp25, tmp26, tmp19)
    tmp28 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp29 = tl.where(tmp24, tmp28, tmp27)
    tmp30 = tl.where(tmp22, tmp26, tmp29)
    tmp31 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp32 = tl.minimum(tmp30, tmp31, tl.PropagateNan.ALL)
    tmp33 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp34 = tmp32 * tmp33
    tmp35 = libdevice.ceil(tmp34)
    tmp36 = tmp35.to(tl.int64)
    tmp37 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp38 = tl.where(tmp21, tmp36, tmp37)
    tmp39 = tmp18 >= tmp38
    tmp40 = tmp39.to(tl.int64)
    tmp41 = tl.full([1, 1], 22, tl.int64)
    tmp42 = tmp40 << tmp41
    tmp43 = tmp17 + tmp42
    tmp44 = tmp5 >= tmp38
    tmp45 = tmp44.to(tl.int64)
    tmp46 = tl.full([1, 1], 20, tl.int64)
    tmp47 = tmp45 << tmp46
    tmp48 = tmp43 + tmp47
    tmp49 = tmp10 >= tmp38
    tmp50 = tmp49.to(tl.int64)
    tmp51 = tmp50 << tmp46
    tmp52 = tmp48 + tmp51
    tmp53 = tmp15 >= tmp38
    tmp54 = tmp53.to(tl.int64)
    tmp55 = tmp54 << tmp46
    tmp56 = tmp52 + tmp55
    tl.store(in_out_ptr0 + (x0), tmp56, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14 = async_compile.triton('triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*i64', 'in_ptr2': '*i32', 'in_ptr3': '*i32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 6, 'num_store': 3, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 96192, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, out_ptr3, out_ptr4, out_ptr5, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp8 = tl.load(in_ptr2 + (x1), xmask, eviction_policy='evict_last')
    tmp9 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp22 = tl.load(in_ptr4 + (x1), xmask, eviction_policy='evict_last')
    tmp25 = tl.load(in_ptr5 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tl.full([1, 1], 262144, tl.int64)
    tmp7 = tmp5 + tmp6
    tmp10 = tmp8 ^ tmp9
    tmp11 = tmp10 - tmp9
    tmp12 = tmp11.to(tl.int64)
    tmp13 = tl.maximum(tmp7, tmp12, tl.PropagateNan.ALL)
    tmp14 = tl.full([1, 1], 0, tl.int64)
    tmp15 = tmp13 < tmp14
    tmp16 = tl_math.abs(tmp13)
    tmp17 = tmp16.to(tl.int32)
    tmp18 = tmp17.to(tl.float32, bitcast=True)
    tmp19 = -tmp18
    tmp20 = tl.where(tmp15, tmp19, tmp18)
    tmp21 = tmp4 >= tmp20
    tmp23 = tmp4 == tmp22
    tmp24 = tmp4 - tmp22
    tmp26 = tmp24 * tmp25
    tmp27 = tl.full([1, 1], 0.0, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp30 = tmp28 * tmp29
    tmp31 = libdevice.exp2(tmp30)
    tmp32 = tl.where(tmp21, tmp31, tmp27)
    tmp33 = tl.full([1, 1], 524288, tl.int64)
    tmp34 = tmp5 + tmp33
    tmp35 = tl.maximum(tmp34, tmp12, tl.PropagateNan.ALL)
    tmp36 = tmp35 < tmp14
    tmp37 = tl_math.abs(tmp35)
    tmp38 = tmp37.to(tl.int32)
    tmp39 = tmp38.to(tl.float32, bitcast=True)
    tmp40 = -tmp39
    tmp41 = tl.where(tmp36, tmp40, tmp39)
    tmp42 = tmp4 >= tmp41
    tmp43 = tl.where(tmp42, tmp31, tmp27)
    tmp44 = tl.full([1, 1], 786432, tl.int64)
    tmp45 = tmp5 + tmp44
    tmp46 = tl.maximum(tmp45, tmp12, tl.PropagateNan.ALL)
    tmp47 = tmp46 < tmp14
    tmp48 = tl_math.abs(tmp46)
    tmp49 = tmp48.to(tl.int32)
    tmp50 = tmp49.to(tl.float32, bitcast=True)
    tmp51 = -tmp50
    tmp52 = tl.where(tmp47, tmp51, tmp50)
    tmp53 = tmp4 >= tmp52
    tmp54 = tl.where(tmp53, tmp31, tmp27)
    tmp55 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp56 = tmp32 * tmp55
    tmp57 = libdevice.nearbyint(tmp56)
    tmp58 = tmp57.to(tl.int64)
    tmp59 = tl.broadcast_to(tmp58, [XBLOCK, R0_BLOCK])
    tmp61 = tl.where(xmask, tmp59, 0)
    tmp62 = tl.sum(tmp61, 1)[:, None].to(tl.int64)
    tmp63 = tmp43 * tmp55
    tmp64 = libdevice.nearbyint(tmp63)
    tmp65 = tmp64.to(tl.int64)
    tmp66 = tl.broadcast_to(tmp65, [XBLOCK, R0_BLOCK])
    tmp68 = tl.where(xmask, tmp66, 0)
    tmp69 = tl.sum(tmp68, 1)[:, None].to(tl.int64)
    tmp70 = tmp54 * tmp55
    tmp71 = libdevice.nearbyint(tmp70)
    tmp72 = tmp71.to(tl.int64)
    tmp73 = tl.broadcast_to(tmp72, [XBLOCK, R0_BLOCK])
    tmp75 = tl.where(xmask, tmp73, 0)
    tmp76 = tl.sum(tmp75, 1)[:, None].to(tl.int64)
    tl.store(out_ptr3 + (x3), tmp62, xmask)
    tl.store(out_ptr4 + (x3), tmp69, xmask)
    tl.store(out_ptr5 + (x3), tmp76, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15 = async_compile.triton('triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*fp32', 'in_ptr5': '*i32', 'in_ptr6': '*i32', 'out_ptr2': '*i64', 'out_ptr3': '*i64', 'out_ptr4': '*i64', 'out_ptr5': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15', 'mutated_arg_names': ['in_out_ptr0'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 8, 'num_store': 5, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 200, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15(in_out_ptr0, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr2, out_ptr3, out_ptr4, out_ptr5, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tl.store(out_ptr2 + (x0), tmp15, xmask)
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp53 = tl.load(in_ptr5 + (x0), xmask)
    tmp54 = tl.load(in_ptr6 + (x0), xmask)
    tmp19 = tl.full([1, 1], float("inf"), tl.float32)
    tmp20 = tmp18 < tmp19
    tmp21 = tmp18 == tmp19
    tmp22 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp23 = tmp18 == tmp22
    tmp24 = libdevice.isnan(tmp18).to(tl.int1)
    tmp25 = tl.full([1, 1], 0.0, tl.float32)
    tmp26 = tl.where(tmp24, tmp25, tmp18)
    tmp27 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp28 = tl.where(tmp23, tmp27, tmp26)
    tmp29 = tl.where(tmp21, tmp25, tmp28)
    tmp30 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp31 = tl.minimum(tmp29, tmp30, tl.PropagateNan.ALL)
    tmp32 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp33 = tmp31 * tmp32
    tmp34 = libdevice.ceil(tmp33)
    tmp35 = tmp34.to(tl.int64)
    tmp36 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp37 = tl.where(tmp20, tmp35, tmp36)
    tmp38 = tmp5 >= tmp37
    tmp39 = tmp38.to(tl.int64)
    tmp40 = tl.full([1, 1], 18, tl.int64)
    tmp41 = tmp39 << tmp40
    tmp42 = tmp17 + tmp41
    tmp43 = tmp10 >= tmp37
    tmp44 = tmp43.to(tl.int64)
    tmp45 = tmp44 << tmp40
    tmp46 = tmp42 + tmp45
    tmp47 = tmp15 >= tmp37
    tmp48 = tmp47.to(tl.int64)
    tmp49 = tmp48 << tmp40
    tmp50 = tmp46 + tmp49
    tmp51 = tl.full([1, 1], 65536, tl.int64)
    tmp52 = tmp50 + tmp51
    tmp55 = tmp53 ^ tmp54
    tmp56 = tmp55 - tmp54
    tmp57 = tmp56.to(tl.int64)
    tmp58 = tl.maximum(tmp52, tmp57, tl.PropagateNan.ALL)
    tmp59 = tl.full([1, 1], 131072, tl.int64)
    tmp60 = tmp50 + tmp59
    tmp61 = tl.maximum(tmp60, tmp57, tl.PropagateNan.ALL)
    tmp62 = tl.full([1, 1], 196608, tl.int64)
    tmp63 = tmp50 + tmp62
    tmp64 = tl.maximum(tmp63, tmp57, tl.PropagateNan.ALL)
    tl.store(in_out_ptr0 + (x0), tmp46, xmask)
    tl.store(out_ptr3 + (x0), tmp58, xmask)
    tl.store(out_ptr4 + (x0), tmp61, xmask)
    tl.store(out_ptr5 + (x0), tmp64, xmask)
''', device_str='cuda')


triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16 = async_compile.triton('triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr0': '*i64', 'in_out_ptr1': '*fp32', 'in_ptr0': '*i1', 'in_ptr1': '*i64', 'in_ptr2': '*i64', 'in_ptr3': '*i64', 'in_ptr4': '*i64', 'in_ptr5': '*fp32', 'in_ptr6': '*i32', 'in_ptr7': '*i32', 'in_ptr8': '*fp32', 'in_ptr9': '*fp32', 'in_ptr10': '*fp32', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (10,): [['tt.divisibility', 16]], (11,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16', 'mutated_arg_names': ['in_out_ptr0', 'in_out_ptr1'], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 13, 'num_store': 1, 'num_reduction': 3, 'autotune_hints': set(), 'tiling_scores': {'x': 104, 'r0_': 50100}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16(in_out_ptr0, in_out_ptr1, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, in_ptr7, in_ptr8, in_ptr9, in_ptr10, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    _tmp5 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp10 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    _tmp15 = tl.full([XBLOCK, R0_BLOCK], 0, tl.int64)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp0 = tl.load(in_ptr0 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0).to(tl.int1)
        tmp1 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp7 = tl.load(in_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp12 = tl.load(in_ptr3 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp2 = tl.full([1, 1], 0, tl.int64)
        tmp3 = tl.where(tmp0, tmp1, tmp2)
        tmp4 = tl.broadcast_to(tmp3, [XBLOCK, R0_BLOCK])
        tmp6 = _tmp5 + tmp4
        _tmp5 = tl.where(r0_mask & xmask, tmp6, _tmp5)
        tmp8 = tl.where(tmp0, tmp7, tmp2)
        tmp9 = tl.broadcast_to(tmp8, [XBLOCK, R0_BLOCK])
        tmp11 = _tmp10 + tmp9
        _tmp10 = tl.where(r0_mask & xmask, tmp11, _tmp10)
        tmp13 = tl.where(tmp0, tmp12, tmp2)
        tmp14 = tl.broadcast_to(tmp13, [XBLOCK, R0_BLOCK])
        tmp16 = _tmp15 + tmp14
        _tmp15 = tl.where(r0_mask & xmask, tmp16, _tmp15)
    tmp5 = tl.sum(_tmp5, 1)[:, None]
    tmp10 = tl.sum(_tmp10, 1)[:, None]
    tmp15 = tl.sum(_tmp15, 1)[:, None]
    tmp17 = tl.load(in_out_ptr0 + (x0), xmask)
    tmp18 = tl.load(in_ptr4 + (x0), xmask)
    tmp19 = tl.load(in_ptr5 + (x0), xmask)
    tmp57 = tl.load(in_ptr6 + (x0), xmask)
    tmp58 = tl.load(in_ptr7 + (x0), xmask)
    tmp70 = tl.load(in_ptr8 + (x0), xmask)
    tmp72 = tl.load(in_ptr9 + (x0), xmask)
    tmp82 = tl.load(in_ptr10 + (x0), xmask)
    tmp95 = tl.load(in_out_ptr1 + (x0), xmask)
    tmp20 = tl.full([1, 1], float("inf"), tl.float32)
    tmp21 = tmp19 < tmp20
    tmp22 = tmp19 == tmp20
    tmp23 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp24 = tmp19 == tmp23
    tmp25 = libdevice.isnan(tmp19).to(tl.int1)
    tmp26 = tl.full([1, 1], 0.0, tl.float32)
    tmp27 = tl.where(tmp25, tmp26, tmp19)
    tmp28 = tl.full([1, 1], -3.4028234663852886e+38, tl.float32)
    tmp29 = tl.where(tmp24, tmp28, tmp27)
    tmp30 = tl.where(tmp22, tmp26, tmp29)
    tmp31 = tl.full([1, 1], 16777218.0, tl.float32)
    tmp32 = tl.minimum(tmp30, tmp31, tl.PropagateNan.ALL)
    tmp33 = tl.full([1, 1], 274877906944.0, tl.float32)
    tmp34 = tmp32 * tmp33
    tmp35 = libdevice.ceil(tmp34)
    tmp36 = tmp35.to(tl.int64)
    tmp37 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp38 = tl.where(tmp21, tmp36, tmp37)
    tmp39 = tmp18 >= tmp38
    tmp40 = tmp39.to(tl.int64)
    tmp41 = tl.full([1, 1], 18, tl.int64)
    tmp42 = tmp40 << tmp41
    tmp43 = tmp17 + tmp42
    tmp44 = tmp5 >= tmp38
    tmp45 = tmp44.to(tl.int64)
    tmp46 = tl.full([1, 1], 16, tl.int64)
    tmp47 = tmp45 << tmp46
    tmp48 = tmp43 + tmp47
    tmp49 = tmp10 >= tmp38
    tmp50 = tmp49.to(tl.int64)
    tmp51 = tmp50 << tmp46
    tmp52 = tmp48 + tmp51
    tmp53 = tmp15 >= tmp38
    tmp54 = tmp53.to(tl.int64)
    tmp55 = tmp54 << tmp46
    tmp56 = tmp52 + tmp55
    tmp59 = tmp57 ^ tmp58
    tmp60 = tmp59 - tmp58
    tmp61 = tmp60.to(tl.int64)
    tmp62 = tl.maximum(tmp56, tmp61, tl.PropagateNan.ALL)
    tmp63 = tl.full([1, 1], 0, tl.int64)
    tmp64 = tmp62 < tmp63
    tmp65 = tl_math.abs(tmp62)
    tmp66 = tmp65.to(tl.int32)
    tmp67 = tmp66.to(tl.float32, bitcast=True)
    tmp68 = -tmp67
    tmp69 = tl.where(tmp64, tmp68, tmp67)
    tmp71 = tl.minimum(tmp69, tmp70, tl.PropagateNan.ALL)
    tmp73 = tl.maximum(tmp72, tmp26, tl.PropagateNan.ALL)
    tmp74 = tl.full([1, 1], 1e-05, tl.float32)
    tmp75 = tmp73 < tmp74
    tmp76 = tl.full([1, 1], 1.0, tl.float32)
    tmp77 = tmp73 != tmp76
    tmp78 = tmp75 & tmp77
    tmp79 = tl.full([1, 1], False, tl.int1)
    tmp80 = tmp79 | tmp78
    tmp81 = tmp80 == 0
    tmp83 = tl.maximum(tmp82, tmp26, tl.PropagateNan.ALL)
    tmp84 = tl.minimum(tmp83, tmp76, tl.PropagateNan.ALL)
    tmp85 = tmp84 != tmp76
    tmp86 = tmp81 & tmp85
    tmp87 = tl.where(tmp86, tmp20, tmp23)
    tmp88 = tl.minimum(tmp71, tmp87, tl.PropagateNan.ALL)
    tmp89 = libdevice.isnan(tmp84).to(tl.int1)
    tmp90 = libdevice.isnan(tmp73).to(tl.int1)
    tmp91 = tl.full([1, 1], float("nan"), tl.float32)
    tmp92 = tl.where(tmp90, tmp91, tmp28)
    tmp93 = tl.where(tmp89, tmp91, tmp92)
    tmp94 = tmp87 != tmp23
    tmp96 = tl.where(tmp94, tmp95, tmp23)
    tmp97 = tl.maximum(tmp93, tmp96, tl.PropagateNan.ALL)
    tmp98 = tl.where(tmp94, tmp88, tmp23)
    tmp99 = tl.maximum(tmp97, tmp98, tl.PropagateNan.ALL)
    tl.store(in_out_ptr1 + (x0), tmp99, xmask)
''', device_str='cuda')


triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17 = async_compile.triton('triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 2048, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*bf16', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'out_ptr0': '*fp32', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 4, 'num_store': 1, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 24048, 'r0_': 1026048}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17(in_ptr0, in_ptr1, in_ptr2, in_ptr3, out_ptr0, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    r0_2 = r0_index
    x0 = (xindex % ks0)
    x1 = xindex // ks0
    x3 = xindex
    tmp5 = tl.load(in_ptr1 + (x1), xmask, eviction_policy='evict_last')
    tmp7 = tl.load(in_ptr2 + (x3), xmask, eviction_policy='evict_last')
    tmp10 = tl.load(in_ptr3 + (x1), xmask, eviction_policy='evict_last')
    tmp0 = (r0_2 + 256*x0).to(tl.int32)
    tmp1 = (ks1).to(tl.int32)
    tmp2 = tmp0 < tmp1
    tmp3 = tl.load(in_ptr0 + (r0_2 + 256*x0 + ks1*x1), tmp2 & xmask, eviction_policy='evict_first', other=float("-inf")).to(tl.float32)
    tmp4 = tmp3.to(tl.float32)
    tmp6 = tmp4 >= tmp5
    tmp8 = tmp4 == tmp7
    tmp9 = tmp4 - tmp7
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1, 1], 0.0, tl.float32)
    tmp13 = tl.where(tmp8, tmp12, tmp11)
    tmp14 = tl.full([1, 1], 1.4426950408889634, tl.float32)
    tmp15 = tmp13 * tmp14
    tmp16 = libdevice.exp2(tmp15)
    tmp17 = tl.where(tmp6, tmp16, tmp12)
    tmp18 = tl.broadcast_to(tmp17, [XBLOCK, R0_BLOCK])
    tmp20 = tl.where(xmask, tmp18, 0)
    tmp21 = tl.sum(tmp20, 1)[:, None].to(tl.float32)
    tl.store(out_ptr0 + (x3), tmp21, xmask)
''', device_str='cuda')


triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18 = async_compile.triton('triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.reduction(
    size_hints={'x': 4, 'r0_': 512},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_ptr0': '*i64', 'in_ptr1': '*fp32', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*fp32', 'out_ptr0': '*i64', 'out_ptr2': '*fp32', 'out_ptr4': '*i64', 'ks0': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr', 'R0_BLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18', 'mutated_arg_names': [], 'optimize_mem': True, 'no_x_dim': False, 'atomic_add_found': False, 'num_load': 9, 'num_store': 3, 'num_reduction': 2, 'autotune_hints': set(), 'tiling_scores': {'x': 112, 'r0_': 16032}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18(in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr0, out_ptr2, out_ptr4, ks0, xnumel, r0_numel, XBLOCK : tl.constexpr, R0_BLOCK : tl.constexpr):
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_base = tl.arange(0, R0_BLOCK)[None, :]
    rbase = r0_base
    x0 = xindex
    tmp0 = tl.load(in_ptr0 + (x0), xmask)
    tmp1 = tl.full([1, 1], 1, tl.int64)
    tmp2 = tmp0 + tmp1
    tmp3 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp4 = tmp2 * tmp3
    tmp5 = tl.full([1, 1], 30, tl.int64)
    tmp6 = tmp4 >> tmp5
    tmp7 = tl.full([1, 1], 17179869183, tl.int64)
    tmp8 = tmp6 & tmp7
    tmp9 = tmp4 ^ tmp8
    tmp10 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp11 = tmp9 * tmp10
    tmp12 = tl.full([1, 1], 27, tl.int64)
    tmp13 = tmp11 >> tmp12
    tmp14 = tl.full([1, 1], 137438953471, tl.int64)
    tmp15 = tmp13 & tmp14
    tmp16 = tmp11 ^ tmp15
    tmp17 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp18 = tmp16 * tmp17
    tmp19 = tl.full([1, 1], 31, tl.int64)
    tmp20 = tmp18 >> tmp19
    tmp21 = tl.full([1, 1], 8589934591, tl.int64)
    tmp22 = tmp20 & tmp21
    tmp23 = tmp18 ^ tmp22
    tmp24 = tl.full([1, 1], 0, tl.int64)
    tmp25 = tmp23 ^ tmp24
    tmp26 = tmp25 + tmp1
    tmp27 = tmp26 * tmp3
    tmp28 = tmp27 >> tmp5
    tmp29 = tmp28 & tmp7
    tmp30 = tmp27 ^ tmp29
    tmp31 = tmp30 * tmp10
    tl.store(out_ptr0 + (x0), tmp31, xmask)
    tmp54 = tl.load(in_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp57 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp80 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    _tmp85 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp53 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_last', other=0.0)
        tmp32 = tmp31 >> tmp12
        tmp33 = tmp32 & tmp14
        tmp34 = tmp31 ^ tmp33
        tmp35 = tmp34 * tmp17
        tmp36 = tmp35 >> tmp19
        tmp37 = tmp36 & tmp21
        tmp38 = tmp35 ^ tmp37
        tmp39 = tmp38 ^ tmp24
        tmp40 = (r0_1).to(tl.int64)
        tmp41 = (tmp40).to(tl.int64)
        tmp42 = tmp39 ^ tmp41
        tmp43 = tmp42 + tmp1
        tmp44 = tmp43 * tmp3
        tmp45 = tmp44 >> tmp5
        tmp46 = tmp45 & tmp7
        tmp47 = tmp44 ^ tmp46
        tmp48 = tmp47 * tmp10
        tmp49 = tmp48 >> tmp12
        tmp50 = tmp49 & tmp14
        tmp51 = tmp48 ^ tmp50
        tmp52 = tmp51 * tmp17
        tmp55 = tmp53 == tmp54
        tmp56 = tmp53 - tmp54
        tmp58 = tmp56 * tmp57
        tmp59 = tl.full([1, 1], 0.0, tl.float32)
        tmp60 = tl.where(tmp55, tmp59, tmp58)
        tmp61 = tmp52 >> tmp19
        tmp62 = tmp61 & tmp21
        tmp63 = tmp52 ^ tmp62
        tmp64 = tmp63 >> tmp1
        tmp65 = tl.full([1, 1], 9223372036854775807, tl.int64)
        tmp66 = tmp64 & tmp65
        tmp67 = tmp66.to(tl.float32)
        tmp68 = tl.full([1, 1], 0.5, tl.float32)
        tmp69 = tmp67 + tmp68
        tmp70 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
        tmp71 = tmp69 * tmp70
        tmp72 = tl.full([1, 1], 0.9999999403953552, tl.float32)
        tmp73 = tl.minimum(tmp71, tmp72, tl.PropagateNan.ALL)
        tmp74 = -tmp73
        tmp75 = libdevice.log1p(tmp74)
        tmp76 = -tmp75
        tmp77 = tl_math.log(tmp76)
        tmp78 = -tmp77
        tmp79 = tmp60 + tmp78
        tmp81 = tmp53 >= tmp80
        tmp82 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp83 = tl.where(tmp81, tmp79, tmp82)
        tmp84 = tl.broadcast_to(tmp83, [XBLOCK, R0_BLOCK])
        tmp86 = tl.maximum(_tmp85, tmp84, tl.PropagateNan.ALL)
        _tmp85 = tl.where(r0_mask & xmask, tmp86, _tmp85)
        tl.store(out_ptr2 + (r0_1 + ks0*x0), tmp79, r0_mask & xmask)
    tmp85 = triton_helpers.max2(_tmp85, 1)[:, None]
    tmp87 = tl.load(in_ptr5 + (x0), xmask, eviction_policy='evict_last')
    _tmp113 = tl.full([XBLOCK, R0_BLOCK], float("-inf"), tl.float32)
    _tmp113_index = tl.full([XBLOCK, R0_BLOCK], 2147483647, tl.int32)
    for r0_offset in tl.range(0, r0_numel, R0_BLOCK):
        r0_index = r0_offset + r0_base
        r0_mask = r0_index < r0_numel
        roffset = r0_offset
        rindex = r0_index
        r0_1 = r0_index
        tmp97 = tl.load(in_ptr1 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp99 = tl.load(out_ptr2 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tl.debug_barrier()
        tmp107 = tl.load(in_ptr6 + (r0_1 + ks0*x0), r0_mask & xmask, eviction_policy='evict_first', other=0.0)
        tmp88 = tl.full([1, 1], 0.0, tl.float32)
        tmp89 = tl.maximum(tmp87, tmp88, tl.PropagateNan.ALL)
        tmp90 = tl.full([1, 1], 1e-05, tl.float32)
        tmp91 = tmp89 < tmp90
        tmp92 = tl.full([1, 1], 1.0, tl.float32)
        tmp93 = tmp89 != tmp92
        tmp94 = tmp91 & tmp93
        tmp95 = tl.full([1, 1], False, tl.int1)
        tmp96 = tmp95 | tmp94
        tmp98 = tmp97 >= tmp80
        tmp100 = tl.full([1, 1], float("-inf"), tl.float32)
        tmp101 = tl.where(tmp98, tmp99, tmp100)
        tmp102 = tl.full([1, 1], 5.6, tl.float32)
        tmp103 = tmp85 - tmp102
        tmp104 = tl.full([1, 1], float("inf"), tl.float32)
        tmp105 = tl.where(tmp96, tmp104, tmp103)
        tmp106 = tmp101 > tmp105
        tmp108 = tl.where(tmp106, tmp107, tmp88)
        tmp109 = tl_math.log(tmp108)
        tmp110 = tmp101 + tmp109
        tmp111 = tl.where(tmp96, tmp97, tmp110)
        tmp112 = tl.broadcast_to(tmp111, [XBLOCK, R0_BLOCK])
        _tmp113_next, _tmp113_index_next = triton_helpers.maximum_with_index(
            _tmp113, _tmp113_index, tmp112, rindex
        )
        _tmp113 = tl.where(r0_mask & xmask, _tmp113_next, _tmp113)
        _tmp113_index = tl.where(r0_mask & xmask, _tmp113_index_next, _tmp113_index)
    tmp113_val, tmp113_idx = triton_helpers.max_with_index(_tmp113, _tmp113_index, 1)
    tmp113 = tmp113_idx[:, None]
    tl.store(out_ptr4 + (x0), tmp113, xmask)
''', device_str='cuda')


triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_19 = async_compile.triton('triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_19', '''
import triton
import triton.language as tl

from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.triton_helpers import libdevice, math as tl_math
from torch._inductor.runtime.hints import AutotuneHint, ReductionHint, TileHint, DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.persistent_reduction(
    size_hints={'x': 4, 'r0_': 256},
    reduction_hint=ReductionHint.INNER,
    filename=__file__,
    triton_meta={'signature': {'in_out_ptr2': '*i64', 'in_ptr0': '*i64', 'in_ptr1': '*bf16', 'in_ptr2': '*fp32', 'in_ptr3': '*fp32', 'in_ptr4': '*fp32', 'in_ptr5': '*fp32', 'in_ptr6': '*fp32', 'out_ptr1': '*i1', 'ks0': 'i64', 'ks1': 'i64', 'xnumel': 'i32', 'r0_numel': 'i32', 'XBLOCK': 'constexpr'}, 'device': DeviceProperties(type='cuda', index=0, multi_processor_count=132, cc=90, major=9, regs_per_multiprocessor=65536, max_threads_per_multi_processor=2048, max_threads_per_block=1024, warp_size=32), 'constants': {}, 'native_matmul': False, 'enable_fp_fusion': True, 'launch_pdl': False, 'disable_ftz': False, 'configs': [{(0,): [['tt.divisibility', 16]], (1,): [['tt.divisibility', 16]], (2,): [['tt.divisibility', 16]], (3,): [['tt.divisibility', 16]], (4,): [['tt.divisibility', 16]], (5,): [['tt.divisibility', 16]], (6,): [['tt.divisibility', 16]], (7,): [['tt.divisibility', 16]], (8,): [['tt.divisibility', 16]], (9,): [['tt.divisibility', 16]], (12,): [['tt.divisibility', 16]]}]},
    inductor_meta={'grid_type': 'Grid1D', 'kernel_name': 'triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_19', 'mutated_arg_names': ['in_out_ptr2'], 'optimize_mem': True, 'no_x_dim': None, 'atomic_add_found': False, 'num_load': 9, 'num_store': 2, 'num_reduction': 1, 'autotune_hints': set(), 'tiling_scores': {'x': 100, 'r0_': 0}, 'backend_hash': 'H100', 'assert_indirect_indexing': True, 'autotune_local_cache': True, 'autotune_pointwise': True, 'autotune_remote_cache': None, 'force_disable_caches': False, 'dynamic_scale_rblock': True, 'incremental_autotune': False, 'max_autotune': False, 'max_autotune_pointwise': False, 'min_split_scan_rblock': 256, 'spill_threshold': 16, 'store_cubin': False, 'deterministic': True, 'batch_invariant': True, 'force_filter_reduction_configs': False, 'mix_order_reduction_allow_multi_stages': True, 'dynamic_disable_pipelining': True, 'are_deterministic_algorithms_enabled': False}
)
@triton.jit
def triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_19(in_out_ptr2, in_ptr0, in_ptr1, in_ptr2, in_ptr3, in_ptr4, in_ptr5, in_ptr6, out_ptr1, ks0, ks1, xnumel, r0_numel, XBLOCK : tl.constexpr):
    r0_numel = 256
    R0_BLOCK: tl.constexpr = 256
    rnumel = r0_numel
    RBLOCK: tl.constexpr = R0_BLOCK
    xoffset = tl.program_id(0) * XBLOCK
    xindex = xoffset + tl.arange(0, XBLOCK)[:, None]
    xmask = xindex < xnumel
    r0_index = tl.arange(0, R0_BLOCK)[None, :]
    r0_offset = 0
    r0_mask = tl.full([R0_BLOCK], True, tl.int1)[None, :]
    roffset = r0_offset
    rindex = r0_index
    x0 = xindex
    r0_1 = r0_index
    tmp0 = tl.load(in_ptr0 + (x0), xmask, eviction_policy='evict_last')
    tmp15 = tl.load(in_out_ptr2 + (x0), xmask, eviction_policy='evict_last')
    tmp56 = tl.load(in_ptr3 + (x0), xmask, eviction_policy='evict_last')
    tmp85 = tl.load(in_ptr4 + (x0), xmask, eviction_policy='evict_last')
    tmp94 = tl.load(in_ptr5 + (x0), xmask, eviction_policy='evict_last')
    tmp102 = tl.load(in_ptr6 + (x0), xmask)
    tmp103 = tl.load(in_ptr5 + (x0), xmask)
    tmp105 = tl.load(in_ptr3 + (x0), xmask)
    tmp108 = tl.load(in_out_ptr2 + (x0), xmask)
    tmp1 = tl.full([1, 1], 27, tl.int64)
    tmp2 = tmp0 >> tmp1
    tmp3 = tl.full([1, 1], 137438953471, tl.int64)
    tmp4 = tmp2 & tmp3
    tmp5 = tmp0 ^ tmp4
    tmp6 = tl.full([1, 1], -7723592293110705685, tl.int64)
    tmp7 = tmp5 * tmp6
    tmp8 = tl.full([1, 1], 31, tl.int64)
    tmp9 = tmp7 >> tmp8
    tmp10 = tl.full([1, 1], 8589934591, tl.int64)
    tmp11 = tmp9 & tmp10
    tmp12 = tmp7 ^ tmp11
    tmp13 = tl.full([1, 1], 4294967296, tl.int64)
    tmp14 = tmp12 ^ tmp13
    tmp16 = tl.full([1, 1], 256, tl.int64)
    tmp17 = tmp15 * tmp16
    tmp18 = ((-256) + ks0).to(tl.int64)
    tmp19 = (tmp18).to(tl.int64)
    tmp20 = tl.minimum(tmp17, tmp19, tl.PropagateNan.ALL)
    tmp21 = (r0_1).to(tl.int64)
    tmp22 = (tmp21).to(tl.int64)
    tmp23 = tmp20 + tmp22
    tmp24 = tl.full([1, 1], 0, tl.int64)
    tmp25 = tmp23 + tmp24
    tmp26 = tmp14 ^ tmp25
    tmp27 = tl.full([1, 1], 1, tl.int64)
    tmp28 = tmp26 + tmp27
    tmp29 = tl.full([1, 1], -7046029254386353131, tl.int64)
    tmp30 = tmp28 * tmp29
    tmp31 = tl.full([1, 1], 30, tl.int64)
    tmp32 = tmp30 >> tmp31
    tmp33 = tl.full([1, 1], 17179869183, tl.int64)
    tmp34 = tmp32 & tmp33
    tmp35 = tmp30 ^ tmp34
    tmp36 = tmp17 - tmp20
    tmp37 = tmp36.to(tl.float32)
    tmp38 = (r0_1).to(tl.float32)
    tmp39 = (tmp38).to(tl.float32)
    tmp40 = tmp39 < tmp37
    tmp41 = ((-256) + ks0).to(tl.int32)
    tmp42 = tl.minimum(tmp17, tmp41, tl.PropagateNan.ALL)
    tmp43 = ((-255) + ks0).to(tl.int32)
    tmp44 = tmp42 + tmp43
    tmp45 = tmp42 < 0
    tmp46 = tl.where(tmp45, tmp44, tmp42)
    tl.device_assert(((0 <= tmp46) & (tmp46 < (-255) + ks0)) | ~(xmask), "index out of bounds: 0 <= tmp46 < (-255) + ks0")
    tmp48 = tl.load(in_ptr1 + (r0_1 + tmp46 + ks0*x0), xmask, eviction_policy='evict_first', other=0.0).to(tl.float32)
    tmp49 = tmp48.to(tl.float32)
    tmp50 = tl.full([1, 1], float("-inf"), tl.float32)
    tmp51 = tl.where(tmp40, tmp50, tmp49)
    tl.device_assert(((0 <= tmp15) & (tmp15 < (255 + ks0) // 256)) | ~(xmask), "index out of bounds: 0 <= tmp15 < (255 + ks0) // 256")
    tmp53 = tl.load(in_ptr2 + (tmp15 + ks1*x0), xmask, eviction_policy='evict_last')
    tmp54 = tmp51 == tmp53
    tmp55 = tmp51 - tmp53
    tmp57 = tmp55 * tmp56
    tmp58 = tl.full([1, 1], 0.0, tl.float32)
    tmp59 = tl.where(tmp54, tmp58, tmp57)
    tmp60 = tl.full([1, 1], -4658895280553007687, tl.int64)
    tmp61 = tmp35 * tmp60
    tmp62 = tmp61 >> tmp1
    tmp63 = tmp62 & tmp3
    tmp64 = tmp61 ^ tmp63
    tmp65 = tmp64 * tmp6
    tmp66 = tmp65 >> tmp8
    tmp67 = tmp66 & tmp10
    tmp68 = tmp65 ^ tmp67
    tmp69 = tmp68 >> tmp27
    tmp70 = tl.full([1, 1], 9223372036854775807, tl.int64)
    tmp71 = tmp69 & tmp70
    tmp72 = tmp71.to(tl.float32)
    tmp73 = tl.full([1, 1], 0.5, tl.float32)
    tmp74 = tmp72 + tmp73
    tmp75 = tl.full([1, 1], 1.0842021724855044e-19, tl.float32)
    tmp76 = tmp74 * tmp75
    tmp77 = tl.full([1, 1], 0.9999999403953552, tl.float32)
    tmp78 = tl.minimum(tmp76, tmp77, tl.PropagateNan.ALL)
    tmp79 = -tmp78
    tmp80 = libdevice.log1p(tmp79)
    tmp81 = -tmp80
    tmp82 = tl_math.log(tmp81)
    tmp83 = -tmp82
    tmp84 = tmp59 + tmp83
    tmp86 = tl.maximum(tmp85, tmp58, tl.PropagateNan.ALL)
    tmp87 = tl.full([1, 1], 1e-05, tl.float32)
    tmp88 = tmp86 < tmp87
    tmp89 = tl.full([1, 1], 1.0, tl.float32)
    tmp90 = tmp86 != tmp89
    tmp91 = tmp88 & tmp90
    tmp92 = tl.full([1, 1], False, tl.int1)
    tmp93 = tmp92 | tmp91
    tmp95 = tmp51 >= tmp94
    tmp96 = tl.where(tmp95, tmp84, tmp50)
    tmp97 = tl.where(tmp93, tmp51, tmp96)
    tmp98 = tl.broadcast_to(tmp97, [XBLOCK, R0_BLOCK])
    tmp100 = tl.where(xmask, tmp98, float("-inf"))
    tmp101 = tl.broadcast_to(rindex, tmp100.shape)
    tmp99_val, tmp99_idx = triton_helpers.max_with_index(tmp100, tmp101, 1)
    tmp99 = tmp99_idx[:, None]
    tmp104 = tmp102 >= tmp103
    tmp106 = tmp105 > tmp58
    tmp107 = tmp104 & tmp106
    tmp109 = tmp108 * tmp16
    tmp110 = tl.minimum(tmp109, tmp19, tl.PropagateNan.ALL)
    tmp111 = tmp110 + tmp24
    tmp112 = tmp111 + tmp24
    tmp113 = tmp112 + tmp99
    tmp114 = tl.where(tmp107, tmp113, tmp24)
    tl.store(in_out_ptr2 + (x0), tmp114, xmask)
    tl.store(out_ptr1 + (x0), tmp107, xmask)
''', device_str='cuda')


async_compile.wait(globals())
del async_compile

class Runner:
    def __init__(self, partitions):
        self.partitions = partitions

    def recursively_apply_fns(self, fns):
        new_callables = []
        for fn, c in zip(fns, self.partitions):
            new_callables.append(fn(c))
        self.partitions = new_callables

    def call(self, args):
        arg0_1, arg1_1, arg2_1, arg3_1, arg4_1, arg5_1, arg6_1 = args
        args.clear()
        s0 = arg0_1
        s4 = s0
        s2 = s0
        s1 = s0
        s3 = arg4_1
        assert_size_stride(arg5_1, (s0, s3), (s3, 1), 'input')
        with torch.cuda._DeviceGuard(0):
            torch.cuda.set_device(0)
            arg5_1 = copy_if_misaligned(arg5_1)
            ps0 = (255 + s3) // 256
            buf0 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            triton_per_fused__to_copy_amax_constant_pad_nd_view_0_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_amax_constant_pad_nd_view_0.run(arg5_1, buf0, ps0, s3, triton_per_fused__to_copy_amax_constant_pad_nd_view_0_xnumel, 256, stream=raw_stream0)
            assert_size_stride_grouped((arg1_1, arg3_1), ((s0, ), (s0, )), ((1, ), (1, )), 'input')
            arg1_1 = copy_if_misaligned(arg1_1)
            arg3_1 = copy_if_misaligned(arg3_1)
            buf1 = empty_strided_cuda((s0, 1), (1, 1), torch.float32)
            buf3 = empty_strided_cuda((s0, 1), (1, 1), torch.float32)
            buf4 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1.run(buf0, arg1_1, arg3_1, buf1, buf3, buf4, ps0, s0, triton_red_fused_amax_bitwise_and_bitwise_not_bitwise_or_clamp_div_full_like_ge_gt_isnan_lt_masked_fill_mul_ne_ones_like_scalar_tensor_unsqueeze_where_zeros_like_1_r0_numel, stream=raw_stream0)
            buf5 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.int64)
            triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2.run(arg5_1, buf4, buf1, buf3, buf5, ps0, s3, triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_round_scalar_tensor_sub_sum_unsqueeze_view_where_2_xnumel, 256, stream=raw_stream0)
            buf8 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf9 = buf8; del buf8  # reuse
            buf10 = buf9; del buf9  # reuse
            buf17 = empty_strided_cuda((s0, 1), (1, s0), torch.float32)
            buf12 = empty_strided_cuda((s0, 1), (1, s0), torch.int32)
            buf13 = empty_strided_cuda((s0, 1), (1, s0), torch.int32)
            triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3.run(buf10, buf0, buf4, buf5, buf1, arg3_1, buf3, arg1_1, buf17, buf12, buf13, ps0, s3, s0, triton_red_fused___rshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_clamp_div_eq_full_like_ge_isnan_log_lt_masked_fill_maximum_minimum_mul_ne_neg_ones_like_rsub_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_3_r0_numel, stream=raw_stream0)
            del buf4
            buf15 = buf5; del buf5  # reuse
            buf19 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.int64)
            buf23 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.int64)
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4.run(arg5_1, buf12, buf13, buf1, buf3, buf15, buf19, buf23, ps0, s3, triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_full_like_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_4_xnumel, 256, stream=raw_stream0)
            buf11 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.bool)
            buf16 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            buf24 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            buf21 = reinterpret_tensor(buf16, (s0, 1), (1, s0), 0); del buf16  # reuse
            buf25 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            buf30 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            buf34 = empty_strided_cuda((s0, 1), (1, s0), torch.int64)
            triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5.run(buf21, buf0, arg3_1, arg1_1, buf10, buf15, buf19, buf23, buf17, buf12, buf13, buf11, buf24, buf25, buf30, buf34, ps0, s0, triton_red_fused___lshift____to_copy_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_mul_nan_to_num_ne_ones_like_scalar_tensor_sub_sum_unsqueeze_where_zeros_like_5_r0_numel, stream=raw_stream0)
            buf27 = buf23; del buf23  # reuse
            buf32 = buf19; del buf19  # reuse
            buf36 = buf15; del buf15  # reuse
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6.run(arg5_1, buf25, buf1, buf3, buf30, buf34, buf27, buf32, buf36, ps0, s3, triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel, 256, stream=raw_stream0)
            buf29 = buf21; del buf21  # reuse
            buf38 = buf29; del buf29  # reuse
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7.run(buf38, buf11, buf27, buf32, buf36, buf24, buf17, ps0, s0, triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_7_r0_numel, stream=raw_stream0)
            buf40 = buf36; del buf36  # reuse
            buf43 = buf32; del buf32  # reuse
            buf47 = buf27; del buf27  # reuse
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8.run(arg5_1, buf38, buf12, buf13, buf1, buf3, buf40, buf43, buf47, ps0, s3, triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_8_xnumel, 256, stream=raw_stream0)
            buf48 = buf24; del buf24  # reuse
            buf45 = buf38; del buf38  # reuse
            buf49 = buf34; del buf34  # reuse
            buf54 = buf30; del buf30  # reuse
            buf58 = buf25; del buf25  # reuse
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9.run(buf45, buf11, buf40, buf43, buf47, buf17, buf12, buf13, buf48, buf49, buf54, buf58, ps0, s0, triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_9_r0_numel, stream=raw_stream0)
            buf51 = buf47; del buf47  # reuse
            buf56 = buf43; del buf43  # reuse
            buf60 = buf40; del buf40  # reuse
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6.run(arg5_1, buf49, buf1, buf3, buf54, buf58, buf51, buf56, buf60, ps0, s3, triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel, 256, stream=raw_stream0)
            buf53 = buf45; del buf45  # reuse
            buf62 = buf53; del buf53  # reuse
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10.run(buf62, buf11, buf51, buf56, buf60, buf48, buf17, ps0, s0, triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_10_r0_numel, stream=raw_stream0)
            buf64 = buf60; del buf60  # reuse
            buf67 = buf56; del buf56  # reuse
            buf71 = buf51; del buf51  # reuse
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11.run(arg5_1, buf62, buf12, buf13, buf1, buf3, buf64, buf67, buf71, ps0, s3, triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_11_xnumel, 256, stream=raw_stream0)
            buf72 = buf48; del buf48  # reuse
            buf69 = buf62; del buf62  # reuse
            buf73 = buf58; del buf58  # reuse
            buf78 = buf54; del buf54  # reuse
            buf82 = buf49; del buf49  # reuse
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12.run(buf69, buf11, buf64, buf67, buf71, buf17, buf12, buf13, buf72, buf73, buf78, buf82, ps0, s0, triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_12_r0_numel, stream=raw_stream0)
            buf75 = buf71; del buf71  # reuse
            buf80 = buf67; del buf67  # reuse
            buf84 = buf64; del buf64  # reuse
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6.run(arg5_1, buf73, buf1, buf3, buf78, buf82, buf75, buf80, buf84, ps0, s3, triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel, 256, stream=raw_stream0)
            buf77 = buf69; del buf69  # reuse
            buf86 = buf77; del buf77  # reuse
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13.run(buf86, buf11, buf75, buf80, buf84, buf72, buf17, ps0, s0, triton_red_fused___lshift____to_copy_add_ceil_clamp_ge_lt_mul_nan_to_num_scalar_tensor_sum_where_13_r0_numel, stream=raw_stream0)
            buf88 = buf84; del buf84  # reuse
            buf91 = buf80; del buf80  # reuse
            buf95 = buf75; del buf75  # reuse
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14.run(arg5_1, buf86, buf12, buf13, buf1, buf3, buf88, buf91, buf95, ps0, s3, triton_per_fused__to_copy_abs_add_as_strided_bitwise_xor_constant_pad_nd_eq_exp2_ge_lt_maximum_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_14_xnumel, 256, stream=raw_stream0)
            buf96 = buf72; del buf72  # reuse
            buf93 = buf86; del buf86  # reuse
            buf97 = buf82; del buf82  # reuse
            buf102 = buf78; del buf78  # reuse
            buf106 = buf73; del buf73  # reuse
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15.run(buf93, buf11, buf88, buf91, buf95, buf17, buf12, buf13, buf96, buf97, buf102, buf106, ps0, s0, triton_red_fused___lshift____to_copy_add_bitwise_xor_ceil_clamp_ge_lt_maximum_mul_nan_to_num_scalar_tensor_sub_sum_where_15_r0_numel, stream=raw_stream0)
            buf99 = buf95; del buf95  # reuse
            buf104 = buf91; del buf91  # reuse
            buf108 = buf88; del buf88  # reuse
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6.run(arg5_1, buf97, buf1, buf3, buf102, buf106, buf99, buf104, buf108, ps0, s3, triton_per_fused__to_copy_abs_as_strided_constant_pad_nd_eq_exp2_ge_lt_mul_neg_round_scalar_tensor_sub_sum_unsqueeze_view_where_6_xnumel, 256, stream=raw_stream0)
            del buf102
            del buf106
            del buf97
            buf101 = buf93; del buf93  # reuse
            buf110 = buf101; del buf101  # reuse
            buf112 = buf10; del buf10  # reuse
            triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16.run(buf110, buf112, buf11, buf99, buf104, buf108, buf96, buf17, buf12, buf13, buf1, arg1_1, arg3_1, ps0, s0, triton_red_fused___lshift____to_copy_abs_add_bitwise_and_bitwise_not_bitwise_or_bitwise_xor_ceil_clamp_full_like_ge_isnan_lt_masked_fill_maximum_minimum_mul_nan_to_num_ne_neg_ones_like_scalar_tensor_sub_sum_unsqueeze_view_where_zeros_like_16_r0_numel, stream=raw_stream0)
            del arg3_1
            del buf104
            del buf108
            del buf11
            del buf12
            del buf13
            del buf17
            del buf99
            buf117 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17_xnumel = s0*((255 + s3) // 256)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17.run(arg5_1, buf112, buf0, buf3, buf117, ps0, s3, triton_per_fused__to_copy_constant_pad_nd_eq_exp2_ge_mul_scalar_tensor_sub_sum_unsqueeze_view_where_17_xnumel, 256, stream=raw_stream0)
            assert_size_stride(arg6_1, (s0, ), (1, ), 'input')
            arg6_1 = copy_if_misaligned(arg6_1)
            buf113 = reinterpret_tensor(buf96, (s0, ), (1, ), 0); del buf96  # reuse
            buf115 = empty_strided_cuda((s0, (255 + s3) // 256), ((255 + s3) // 256, 1), torch.float32)
            buf118 = reinterpret_tensor(buf110, (s0, 1), (1, s0), 0); del buf110  # reuse
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18_r0_numel = (255 + s3) // 256
            raw_stream0 = get_raw_stream(0)
            triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18.run(arg6_1, buf0, buf1, buf3, buf112, arg1_1, buf117, buf113, buf115, buf118, ps0, s0, triton_red_fused___rshift____to_copy_add_amax_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_ge_gt_log_log1p_lt_masked_fill_mul_ne_neg_new_ones_scalar_tensor_select_sub_unsqueeze_where_zeros_like_18_r0_numel, stream=raw_stream0)
            del arg6_1
            del buf115
            del buf117
            buf124 = reinterpret_tensor(buf118, (s0, 1), (1, 1), 0); del buf118  # reuse
            buf125 = empty_strided_cuda((s0, 1), (1, 1), torch.bool)
            raw_stream0 = get_raw_stream(0)
            triton_per_fused___rshift____to_copy_add_arange_argmax_bitwise_and_bitwise_or_bitwise_xor_clamp_eq_gather_ge_gt_index_log_log1p_lt_masked_fill_mul_ne_neg_scalar_tensor_slice_squeeze_sub_unfold_unsqueeze_where_zeros_like_19.run(buf124, buf113, arg5_1, buf0, buf3, arg1_1, buf112, buf1, buf125, s3, ps0, s0, 256, stream=raw_stream0)
            del arg1_1
            del arg5_1
            del buf0
            del buf1
            del buf112
            del buf113
            del buf3
        return (reinterpret_tensor(buf124, (s0, ), (1, ), 0), reinterpret_tensor(buf125, (s0, ), (1, ), 0), )

runner = Runner(partitions=[])
call = runner.call
recursively_apply_fns = runner.recursively_apply_fns
